"""Reads a league's options, in any language."""

import re
from typing import Any

from msgspec import structs

from bot.i18n import Refused, lexicon
from core.club.league import MAX_FIGURE, MAX_PLACES, NO_LEAGUE, League
from core.game.names import fold

_OPTION = re.compile(r"(?<!\S)([^\W\d_]+) *= *((?:\d+[,; ]+(?=\d))*\S*)")


def split_options(text: str) -> tuple[str, str]:
    """The text without its options, and those."""
    return " ".join(_OPTION.sub("", text).split()), " ".join(o[0] for o in _OPTION.finditer(text))


def read_league(text: str, league: League = NO_LEAGUE) -> League:
    """The league as the text's `points=`, `best=` and `min=` change it."""
    values: dict[str, Any] = {}
    for word, typed in _OPTION.findall(text):
        if (key := lexicon.meanings("options.season").get(fold(word))) is None:
            raise Refused("unknown-season-option", key=word[:40])
        value = typed.rstrip(",;.")
        is_off = fold(value) in lexicon.words("options.values.off")
        try:
            if key == "points":
                values[key] = () if is_off else tuple(map(int, re.split("[,; ]+", value)))
            else:
                values[key] = 0 if is_off else int(value)
            League(**values)
        except ValueError:
            facts = {"option": key, "key": word, "value": value[:20]}
            raise Refused(
                "bad-season-option", **facts, most=MAX_FIGURE, places=MAX_PLACES
            ) from None
    changed = structs.replace(league, **values)
    if not changed.points and (values.get("best") or values.get("min")):
        raise Refused("league-needs-points")
    return changed if changed.points else NO_LEAGUE
