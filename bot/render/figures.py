"""Decimals and percentages."""

from bot.i18n import Translator


def decimal(say: Translator, value: float) -> str:
    return f"{value:.1f}".replace(".", say("decimal-point"))


def percent(part: int, whole: int) -> int:
    return round(100 * part / whole)
