"""Lists the small rewrites that may turn a text into one that the grammar reads.

Each repair looks at a few tokens only, and has a cost: the less likely, the dearer. Whether it
was right is for `understanding` to judge, by the whole reading that it leads to.
"""

from bot.parsing.repairs import (
    doubling,
    names,
    outcomes,
    remarks,
    restatements,
    spelling,
    stray_words,
)
from bot.parsing.repairs.remarks import hand_label
from bot.parsing.repairs.repair import BLANK, Repair, Trust
from bot.parsing.repairs.stray_words import giving_up
from bot.parsing.repairs.text import UNREADABLE, Text

__all__ = [
    "BLANK",
    "UNREADABLE",
    "Repair",
    "Text",
    "Trust",
    "giving_up",
    "hand_label",
    "repairs_at",
]

_KINDS = (outcomes, doubling, names, spelling, restatements, remarks, stray_words)


def repairs_at(text: Text, at: int) -> list[Repair]:
    """The repairs that start at this token."""
    return [repair for kind in _KINDS for find in kind.FINDERS for repair in find(text, at)]
