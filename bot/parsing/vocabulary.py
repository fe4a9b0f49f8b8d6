"""The words of both languages, without case, accents or apostrophes.

Phrases are separated by commas, and `{a|b|}` stands for a, b or nothing. The longest phrase wins.
A word that could change a score in some sentence ("total", "out", "more") is left out of the
grammar's `PHRASES`, so that it is never passed over unseen.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache, lru_cache
from itertools import product

from text_to_num import text2num

from core.game.cards import ACE, JACK, JOKER, KING, QUEEN


class Kind(Enum):
    """What a token means."""

    NAME = auto()
    ME = auto()
    REST = auto()  # Everyone who is not named.
    NUMBER = auto()
    CARD = auto()
    CARDS = auto()  # A plural such as "kings", which needs a number before it.
    SUIT = auto()
    CLOSED = auto()
    UNOPENED = auto()
    SAT_OUT = auto()
    IN_HAND = auto()
    TIMES = auto()
    DOUBLE = auto()
    EACH = auto()
    PLUS = auto()
    AND = auto()
    DASH = auto()
    BREAK = auto()
    ARTICLE = auto()
    FILLER = auto()
    NOT = auto()
    OR = auto()
    MINUS = auto()
    DOUBT = auto()
    BAD_NUMBER = auto()
    TALK = auto()  # A word that shows the sentence is not about scores.
    UNKNOWN = auto()


WHO = (Kind.NAME, Kind.ME, Kind.REST)
VALUES = (Kind.NUMBER, Kind.CARD)
OUTCOMES = (Kind.CLOSED, Kind.UNOPENED, Kind.SAT_OUT)
SCORES = (*VALUES, Kind.CARDS, *OUTCOMES)
SIGNIFICANT = (*WHO, *SCORES, Kind.IN_HAND)

PHRASES = {
    Kind.ME: "io, me, i, im, ive, myself, mine, my score",
    Kind.REST: """{tutti|} gli altri {due|tre|}, {tutte|} le altre {due|tre|}, altri, tutti, tutte,
        il resto, {everyone|everybody} {else|}, {all|} {the|} others, the other {two|three},
        {all|} {the|} rest""",
    Kind.CLOSED: """{ha|hanno|} {chiuso|vinto}, chiude, chiudono, chiusa, chiusura, vince,
        vincitore, vincitrice, closes, closed, closer, {closes|closed} {it|out},
        {went|goes|gone} out, wins, won, winner""",
    Kind.UNOPENED: """{non|mai} {ha|hanno|abbiamo|} {mai|ancora|nemmeno|neanche|} aperto,
        {non|mai} {aperta|aperti}, non {apre|aprono|scende|scendono|cala}, nonaperto,
        senza {aprire|apertura|scendere}, non {ha|hanno} calato,
        non {aveva|avevano} aperto, hadnt opened,
        {rimasto|rimasta|rimasti|rimaste|resta|rimane} {chiuso|chiusa|chiusi|chiuse},
        {non|mai} {e|sono|siamo|} {mai|ancora|} {sceso|scesa|scesi|scese},
        non e {riuscito|riuscita} {ad|a} {aprire|scendere}, unopened, no {open|opening},
        {didnt|doesnt|couldnt|hasnt|havent|not|never} {even|} {open|opened}, without opening,
        failed to open, {didnt|not} {go|lay|get|come} down, never {went|laid|got} down""",
    Kind.SAT_OUT: """salta, saltano, {ha|hanno|} saltato, non {gioca|giocano|giocava}, assente,
        assenti, non {ha|hanno} giocato, riposa, in pausa, {sat|sit|sits|sitting} {this one|} out,
        skip, skips, skipped, absent, {didnt|doesnt|not} play, {not|isnt|wasnt} playing""",
    Kind.IN_HAND: """{in|di} mano, in una {mano|volta} {sola|}, in un colpo {solo|}, inmano, inhand,
        {in|from} {the|his|her|their|my|one|} hand, in one {go|turn}""",
    Kind.TIMES: "x",
    Kind.DOUBLE: "doppio, doppi, raddoppia, raddoppiato, per due, double, doubled, times two",
    Kind.EACH: """a testa, ciascuno, ciascuna, ognuno, ognuna, entrambi, entrambe, tutti e due,
        tutte e due, each, both, apiece""",
    Kind.PLUS: "piu, plus",
    Kind.AND: "e, ed, and",
    Kind.ARTICLE: "un, una",
    Kind.FILLER: """ok, okay, allora, dunque, quindi, ecco, poi, invece, mentre, anche, solo, ben,
        ma, infine, finalmente, purtroppo, stavolta, questa {mano|volta}, {la|ultima} mano, il, lo,
        la, per, con, ad, al, alla, ne, mi,
        di, da, che, ha, hanno, fa, fanno, fatto, prende, prendono, preso, paga,
        pagano, pagato, perde, becca, resta, restano, rimane, rimangono, rimasto, rimasta, rimasti,
        aveva, segna, segnami, metti, scrivi, {i|} punti, punto, punteggio, punteggi, risultato,
        risultati, pt, pti, pts, grazie, per favore, bravo, brava, evviva, che sfortuna, ahime,
        nessuno {ha|} {chiuso|chiude}, so, well, then, also, but, while, just, only, finally, sadly,
        {this|the|last} {hand|round}, this time,
        the, an, for, to, with, on, of, has, have, had, is, was, are,
        did, does, got, gets, get, takes, took, pays, pay, paid, loses, lost, holds, holding, held,
        left, stuck, caught, score, scores, scored, result, results, point, points, please, pls,
        thanks, thank you, yay, wow, lol, ouch, oops, ah, eh, oh well,
        {nobody|no one} {closed|closes|went out}""",
    Kind.NOT: """non, no, mai, senza, tranne, nessuno, anzi, not, never, didnt, doesnt, dont, isnt,
        wasnt, hasnt, havent, without, except, nobody, no one, instead""",
    Kind.OR: "o, oppure, or",
    Kind.MINUS: "meno, minus, negative",
    Kind.DOUBT: "forse, circa, credo, quasi, boh, se, maybe, perhaps, about, almost, think, if",
    Kind.TALK: """lui, lei, alle, ore, minuti, euro, anni, scala,
        sei {un|una|il|la|matta|bravo|brava}, grazie mille, at, pm, minutes, oclock, years,
        the one, {last|the} time""",
}
# Phrases in the first person, which also say that the score is the sender's.
FIRST_PERSON = {
    Kind.CLOSED: "chiudo, vinco, ho {chiuso|vinto}, i {close|win}",
    Kind.UNOPENED: """non ho {mai|ancora|nemmeno|neanche|} {aperto|calato}, non {apro|scendo},
        non sono {mai|} {sceso|scesa}""",
    Kind.SAT_OUT: "salto, ho saltato, non gioco, non ho giocato",
    Kind.FILLER: "ho, avevo, faccio, prendo, pago, resto, rimango, sono {rimasto|rimasta}",
}
RANKS = {
    ACE: "a, asso, {an|} ace",
    JACK: "j, fante, gobbo, jack, knave",
    QUEEN: "q, donna, regina, queen",
    KING: "k, re, kappa, king",
    JOKER.rank: "jolly, joker, jolli, matta",
}
PLURAL_RANKS = {
    ACE: "assi, aces",
    JACK: "fanti, gobbi, jacks",
    QUEEN: "donne, regine, queens",
    KING: "kings",
    JOKER.rank: "jokers, matte",
    **dict(enumerate(("twos", "threes", "fours", "fives", "sixes", "sevens", "eights"), 2)),
    9: "nines",
    10: "tens",
}
SAME_IN_THE_PLURAL = ("re", "jolly", "jolli")
SUIT_WORDS = {
    "♥": "{di|} cuori, cuore, {of|} hearts, heart",
    "♦": "{di|} {quadri|denari}, {of|} diamonds, diamond",
    "♣": "{di|} fiori, {of|} clubs, club",
    "♠": "{di|} picche, {of|} spades, spade",
}
SUIT_SIGNS = dict(zip("♥♡❤♦♢♣♧♠♤", "♥♥♥♦♦♣♣♠♠", strict=True))
LONGEST_PHRASE = 5


def expand_phrases(phrases: str) -> Iterator[str]:
    """Yield every phrase that a comma-separated list with `{a|b}` alternatives stands for."""
    for phrase in phrases.split(","):
        for words in product(*(part.split("|") for part in re.split("[{}]", phrase))):
            yield " ".join(" ".join(words).split())


@cache
def phrase_set(phrases: str) -> frozenset[str]:
    return frozenset(expand_phrases(phrases))


@cache
def meanings() -> Mapping[str, tuple[Kind, int, bool]]:
    """Map each phrase to its kind, its rank if it is a card, and whether it is first-person."""
    groups = [
        *((phrases, (kind, 0, False)) for kind, phrases in PHRASES.items()),
        *((phrases, (kind, 0, True)) for kind, phrases in FIRST_PERSON.items()),
        *((phrases, (Kind.CARD, rank, False)) for rank, phrases in RANKS.items()),
        *((phrases, (Kind.CARDS, rank, False)) for rank, phrases in PLURAL_RANKS.items()),
        *((phrases, (Kind.SUIT, 0, False)) for phrases in SUIT_WORDS.values()),
    ]
    return {phrase: meaning for phrases, meaning in groups for phrase in expand_phrases(phrases)}


@lru_cache(maxsize=1024)
def spoken_number(words: str) -> int | None:
    """The number that these words spell in either language."""
    # The library also takes "o" for 0, "un" for 1 and "tens" for 10.
    if not words.isascii() or len(words) > 40 or words in meanings() or words.endswith("s"):
        return None
    if words == "nil":
        return 0
    for language in ("it", "en"):
        try:
            return int(text2num(words, language))
        except ValueError:
            continue
    return None
