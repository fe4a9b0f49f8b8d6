"""Repairs that find who closed, who never opened and who sat out."""

from collections.abc import Iterator

from bot.parsing import cues
from bot.parsing.repairs.idle import is_aside, is_plain
from bot.parsing.repairs.repair import BLANK, Repair, Trust, closed_by, if_whole
from bot.parsing.repairs.text import CARDS, UNREADABLE, Text
from bot.parsing.vocabulary import SCORES, SIGNIFICANT, VALUES, WHO, Kind


def _closer(text: Text, at: int) -> Iterator[Repair]:
    """Read "Sam out", "Anna takes it", "Anna 🏆" and "Bruno niente" as closing."""
    for last in [*text.phrases(at, cues.CLOSING), *text.emptying(at)]:
        yield Repair(at, last, "closed", 0.2, Trust.IF_WHOLE)
    for last in text.phrases(at, cues.CLOSER_MARKS):
        yield Repair(at, last, "closed", 0.2, Trust.IF_WHOLE, vague=True)
    if text.word(at) == "out":
        yield Repair(at, at, "sat out", 1)
    if text.kind(at) is Kind.UNKNOWN and cues.starts_with(text.word(at), cues.CLOSER_STEMS):
        yield Repair(at, at, "closed", 0.5)


def _awarded(text: Text, at: int) -> Iterator[Repair]:
    """Read "hand to Miles", "Miles's hand" and "Miles beat Ann"."""
    for last in text.phrases(at, cues.AWARDS):
        if text.kind(last + 1) in WHO:
            yield Repair(at, last, "closed", 0.2, Trust.IF_WHOLE)
    if text.kind(at - 1) in WHO:
        for last in text.phrases(at, "s {hand|round|win}"):
            yield Repair(at, last, "closed", 0.2, Trust.IF_WHOLE)
        for last in text.phrases(at, "beat, beats, batte, ha battuto"):
            yield Repair(at, last, "closed,", 0.2, if_whole(text.kind(last + 1) in WHO))


def _closed_again(text: Text, at: int) -> Iterator[Repair]:
    """Drop one of two ways of saying that the same player closed: "nothing for Al, he won"."""
    lasts = [*text.phrases(at, cues.CLOSER_MARKS), *text.phrases(at, cues.CLOSING)]
    for last in lasts or ([at] if text.kind(at) is Kind.CLOSED else []):
        following = text.next(last, SIGNIFICANT)
        leads = text.word(last + 1) in ("for", "to", "per") and text.kind(following) in WHO
        owner = text.player(following) if leads else text.owner(at)
        if text.closing.difference(range(at, last + 1)):
            yield Repair(at, last, BLANK, 0.2, Trust.IF_WHOLE, claim=closed_by(owner))


def _manner(text: Text, at: int) -> Iterator[Repair]:
    """Drop the card that someone closed with, or the moment: "pescando il jolly", "just as…"."""
    owner, verb = text.owner(at), text.next(at, (Kind.CLOSED, *WHO))
    if text.kind(at - 1) in WHO and text.kind(verb) is Kind.CLOSED:
        span = range(at, verb)  # As in "drew a joker and closed".
        fits = cues.starts_with(text.word(at), cues.DRAWING_STEMS)
    elif at - 1 - (text.kind(at - 1) in WHO) in text.closing:
        span = text.until_next_score(at)
        by = text.phrases(at, cues.MEANS) or text.word(at).endswith(("ando", "endo"))
        card = text.has(span, *CARDS, Kind.SUIT) or text.has_stem(span, cues.DRAWING_STEMS)
        fits = bool((by and card) or text.phrases(at, cues.MOMENTS))
    else:
        return
    if span and fits and _is_manner(text, span):
        yield Repair(at, span[-1], BLANK, 0.2, Trust.IF_WHOLE, claim=closed_by(owner))


def _is_manner(text: Text, span: range) -> bool:
    """Whether these words have nothing of a close in hand, and no number but a card's."""
    cards = [at for at in span if text.kind(at) is Kind.NUMBER]
    known = f"{cues.MEANS}, {cues.MOMENTS}"
    drawing = [at for at in span if cues.starts_with(text.word(at), cues.DRAWING_STEMS)]
    others = [at for at in span if at not in drawing and not text.phrases(at, known)]
    return (
        all(text.phrases(at - 1, "a, an, the, il, un") and text.number(at)[1] < 11 for at in cards)
        and is_plain(text, others)
        and not text.has(span, Kind.DOUBT)
        and not text.has_phrase(span, cues.ONE_GO)
    )


def _unopened(text: Text, at: int) -> Iterator[Repair]:
    """Read any denial of opening: "non ce l'ha fatta ad aprire", "before John even opened"."""
    end = text.next(at, (*WHO, Kind.NUMBER, Kind.BREAK))
    trust = if_whole(text.kind(end) is not Kind.NUMBER)  # Not "didn't open until 5".
    denies = text.phrases(at, cues.DENIALS) or text.word(at).endswith("n't")
    if denies or text.kind(at) is Kind.NOT:
        whom = "the others " if text.phrases(at, "{nobody|no one} else, nessun altro") else ""
        for last in (i for i in range(at + 1, end) if _is_opening(text, i)):
            yield Repair(at, last, f"{whom}unopened", 0.5, trust)


def _denied_early(text: Text, at: int) -> Iterator[Repair]:
    """Read a denial that comes before the names: "neither Al nor Bo opened"."""
    if not text.phrases(at, cues.EARLY_DENIALS):
        return
    clause = text.clause(at)
    verb = next((i for i in clause if _is_opening(text, i)), None)
    if verb is None or text.has(range(at, verb), *SCORES):
        return
    names = [text.word(i) for i in range(at, verb) if text.kind(i) in (Kind.NAME, Kind.ME)]
    last = verb + (text.word(verb + 1) == "down")
    ends = text.kind(last + 1) in (*WHO, Kind.BREAK) or not text.word(last + 1).isalnum()
    whom = " and ".join(names) or "the others"
    # With nobody named, "closed before opening" is a close in hand.
    of_others = text.has(range(at, verb), *WHO) or text.has_phrase(range(at, verb), cues.NOBODY)
    sure = ends and of_others and text.word(verb) != "down"
    yield Repair(at, last, f", {whom} unopened,", 0.4, if_whole(sure))


def _is_opening(text: Text, at: int) -> bool:
    return text.kind(at) is Kind.UNKNOWN and cues.starts_with(text.word(at), cues.OPENING_STEMS)


def _absent(text: Text, at: int) -> Iterator[Repair]:
    """Read "without Bruno" and "Bruno was on the phone" as sitting out."""
    if text.word(at) in ("senza", "without") and text.kind(at + 1) is Kind.NAME:
        yield Repair(at, at + 1, f", {text.word(at + 1)} sat out,", 0.4, Trust.IF_WHOLE)
    if text.kind(at) is Kind.NAME:
        span = text.until_next_player(at + 1)
        if text.has_phrase(span, cues.ABSENCES) and not text.numbers(span):
            yield Repair(at, span[-1], f"{text.word(at)} sat out,", 0.8)


def _excuse(text: Text, at: int) -> Iterator[Repair]:
    """Drop why someone has no count: "Lois was making tea so skip her"."""
    if text.kind(at - 1) not in WHO:
        return
    span = text.until_next_player(at)
    outcomes = [text.kind(i) for i in span if text.kind(i) in SCORES and text.word(i) != "a"]
    if outcomes in ([Kind.SAT_OUT], [Kind.UNOPENED]) and text.has(span, *UNREADABLE):
        outcome = "sat out" if outcomes == [Kind.SAT_OUT] else "unopened"
        said = text.next(at - 1, (Kind.SAT_OUT, Kind.UNOPENED))
        ends = text.words(said + 1, span[-1]) in ("", "him", "her", "this hand")
        sure = ends and not text.has(span, Kind.NOT, Kind.DOUBT, Kind.OR) and is_aside(text, span)
        yield Repair(
            at, span[-1], outcome, 0.3, if_whole(sure and text.kind(span.stop) not in VALUES)
        )


FINDERS = (
    _closer,
    _awarded,
    _closed_again,
    _manner,
    _unopened,
    _denied_early,
    _absent,
    _excuse,
)
