"""Settling the pots of an evening, or of any period. The bot moves no money."""
