"""Repairs that pass over a whole remark: a heading, a greeting, an aside, "and he's bust"."""

from collections.abc import Iterator, Sequence

from bot.parsing import cues
from bot.parsing.repairs.idle import is_idle_clause, is_plain
from bot.parsing.repairs.repair import BLANK, Repair, Trust, if_whole
from bot.parsing.repairs.text import CARDS, UNREADABLE, Text
from bot.parsing.tokens import Token
from bot.parsing.vocabulary import OUTCOMES, SCORES, SIGNIFICANT, VALUES, WHO, Kind, phrase_set
from core.game.hand import Hand


def _hand_label(text: Text, at: int) -> Iterator[Repair]:
    """Drop "terza mano" or "hand 3". One that names a past hand may be a correction."""
    if label := hand_label(text.tokens, at):
        last, number = label
        past = number is not None and number < text.setting.number
        yield Repair(at, last, ",", 0.1, if_whole(not past))


def hand_label(tokens: Sequence[Token], at: int) -> tuple[int, int | None] | None:
    """Find "third hand", "next round" or "mano 3" here: its last token, and any number."""
    first, second, third = [*(token.word for token in tokens[at : at + 3]), "", ""][:3]
    hands = phrase_set(cues.HAND_WORDS)
    if second in hands and (first in cues.ORDINALS or first in phrase_set(cues.NEXT_WORDS)):
        return at + 1, cues.ORDINALS.get(first)
    if first.isdecimal() and second in ("st", "nd", "rd", "th", "°", "a", "º") and third in hands:
        return at + 2, tokens[at].value
    if first.removeprefix("la ").removeprefix("the ") in hands:
        last = at + (2 if second in ("numero", "number", "n", "#") else 1)
        if last < len(tokens) and tokens[last].kind is Kind.NUMBER:
            return last, tokens[last].value
    return None


def _heading(text: Text, at: int) -> Iterator[Repair]:
    """Drop "last one before dinner:" or "Table 2:". Any other heading may be another game's."""
    if at:
        return
    name = text.next(-1, (*WHO, *OUTCOMES))
    for last in (i for i in range(name) if text.word(i) in (":", "-")):
        span = range(last)
        numbered = any(hand_label(text.tokens, i) for i in span)
        table = text.phrases(0, "table, tavolo") and text.kind(1) is Kind.NUMBER
        leads = [1] if table else text.phrases(0, cues.HEADINGS)
        if leads and not numbered and is_plain(text, span[leads[-1] + 1 :]):
            yield Repair(at, last, "", 0.2, if_whole(len(text.numbers(span)) < 2))


def _preamble(text: Text, at: int) -> Iterator[Repair]:
    """Drop a clause that comes before any score, and so cannot be about one that was given."""
    clause = text.clause(at)
    if text.kind(at - 1) is not Kind.BREAK or not text.has(clause, *UNREADABLE):
        return
    asked = next((i + 1 for i in clause if text.word(i) == "?"), clause.stop)
    span = range(at, asked)
    scored = any(text.kind(i) in WHO and text.is_scored(i) for i in range(asked))
    counts = [i for i in span if text.kind(i) is Kind.NUMBER and not _is_other_number(text, i)]
    if scored or counts or text.has(range(asked), *OUTCOMES) or text.has_phrase(span, ":"):
        return
    later = {text.player(i) for i in range(asked, text.end)}
    if any(text.player(i) not in later for i in span if text.kind(i) is Kind.NAME):
        return
    if len(span) > 2 and asked < text.end and not text.has(span, *CARDS, Kind.IN_HAND):
        sure = is_plain(text, span) and not text.has_phrase(span, cues.ONE_GO)
        if sure and not any(hand_label(text.tokens, i) for i in span):
            yield Repair(at, span[-1], ",", 0.6, Trust.IF_CLOSED, skipped=1)


def _vocative(text: Text, at: int) -> Iterator[Repair]:
    """Drop the name of "povero Bruno!", ahead of Bruno's score."""
    if (
        text.kind(at) is Kind.NAME
        and text.word(at + 1) in (",", "!")
        and text.previous(at, SCORES) < 0
    ):
        later = (i for i in range(at + 1, text.end) if text.player(i) == text.player(at))
        if text.kind(at + 2) not in VALUES and any(map(text.is_scored, later)):
            yield Repair(at, at, BLANK, 0.2, Trust.IF_WHOLE)


def _is_other_number(text: Text, at: int) -> bool:
    """Whether a number is a time, or the "one" of "a quick one"."""
    time = text.phrases(at - 1, "le, alle, at") or text.phrases(at + 1, cues.TIME_UNITS)
    return bool(time) or text.word(at) == "one"


def _aside(text: Text, at: int) -> Iterator[Repair]:
    """Pass over a whole clause of talk."""
    if text.kind(at - 1) is Kind.BREAK:
        clause = text.clause(at)
        talk = sum(text.kind(i) in UNREADABLE for i in clause)
        lost = sum(text.kind(i) in SIGNIFICANT for i in clause)
        cost = 0.5 + 0.05 * talk
        if talk and is_idle_clause(text, clause):
            yield Repair(at, clause[-1], "", cost + lost, Trust.IF_CLOSED, skipped=1 + lost)
        elif talk and len(clause) > 1:
            yield Repair(at, clause[-1], "", cost + 0.5 + lost, skipped=talk + lost)


def _farewell(text: Text, at: int) -> Iterator[Repair]:
    """Drop the end of a letter: "love to everyone", "Regards, Grandad"."""
    rest = range(at, text.end)
    if at and text.phrases(at, cues.FAREWELLS) and not text.has(rest, *SCORES, Kind.DOUBT):
        words = [i for i in rest if text.word(i).isalpha()]
        yield Repair(at, rest[-1], "", 0.2, if_whole(len(words) < 5 and is_plain(text, rest)))


def _next_deal(text: Text, at: int) -> Iterator[Repair]:
    """Drop "whose deal?" or "tocca a Tore dare le carte". The board says who deals."""
    span = range(at, text.end)
    leads = text.kind(at) in WHO or text.phrases(at, "who, whos, whose, chi, tocca")
    if not (at and leads and len(span) < 9) or text.has(span, Kind.NUMBER, *OUTCOMES):
        return
    for first in span:
        for last in text.phrases(first, cues.DEALING):
            others = [i for i in span if not first <= i <= last]
            yield Repair(at, span[-1], "", 0.3, if_whole(is_plain(text, others)))


def _polite_question(text: Text, at: int) -> Iterator[Repair]:
    """Read "can you put 16 for Al?" as the order that it is."""
    for last in text.phrases(at, cues.POLITE_ORDERS):
        yield Repair(at, last, BLANK, 0.1, Trust.IF_WHOLE)
    if text.word(at) == "?" and text.has_phrase(range(at), cues.POLITE_ORDERS):
        yield Repair(at, at, ",", 0.1, Trust.IF_WHOLE)


def _bust(text: Text, at: int) -> Iterator[Repair]:
    """Drop the end of "Terry 31 and that's him bust", if that count does put him out."""
    owner, span = text.owner(at), range(at, text.next(at, (*WHO, Kind.BREAK)))
    if text.kind(text.previous(at, (*WHO, *VALUES, *UNREADABLE))) not in VALUES or owner is None:
        return

    def is_out(hand: Hand) -> bool:
        return text.setting.rules.is_over_limit(text.setting.total_after(hand, owner))

    adds = text.has(span, *SCORES, Kind.PLUS, Kind.DOUBLE, Kind.IN_HAND, Kind.NOT)
    if text.has_phrase(span, cues.BUSTS) and not adds:
        yield Repair(at, span[-1], ",", 0.2, Trust.IF_WHOLE, claim=is_out)


FINDERS = (
    _hand_label,
    _heading,
    _preamble,
    _vocative,
    _aside,
    _farewell,
    _next_deal,
    _polite_question,
    _bust,
)
