"""The words of both languages, without case, accents or apostrophes.

Phrases are separated by commas, and `{a|b|}` stands for a, b or nothing. The longest phrase wins.
A word that could change a score in some sentence ("total", "out", "more") is left out of the
grammar's `PHRASES`, so that it is never passed over unseen.
"""

import re
from collections.abc import Iterator, Mapping
from enum import Enum, auto
from functools import cache
from itertools import product

from text_to_num import text2num

from core.cards import ACE, JACK, JOKER, KING, QUEEN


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
        the, for, to, with, on, of, has, have, had, is, was, are,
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
SUIT_LETTERS = {"en": "hdcs", "it": "cqfp"}  # In the order of core.cards.SUITS.
LONGEST_PHRASE = 5

# The words below are no part of the grammar. They mean something only where the rest of a
# message bears them out, which `repairs` and `understanding` see to.
CLOSER_MARKS = """out, ch, niente, nulla, nothing, none, nada, zilch, nought, {nessun|zero} punto,
    no {points|cards}, finito, finita, finished, done, win, close, chiuse, chiudi,
    🏆, 🥇, 👑, ✅, ✔, ✓, 🎉, 🥳, ⭐, 🏅, 💪"""
CLOSER_STEMS = ("chiu", "vinc", "vint", "vitt", "clos", "winn", "finis", "usci", "esce", "fuori")
OPENING_STEMS = ("apr", "aper", "scen", "sces", "cala", "open", "down", "meld", "laid", "table")
DENIALS = "nn, manco, neanche, nemmeno, niente, nulla, nothing, couldnt, cant, unable, failed"
ONE_GO = """colpo, botto, botta, secco, secca, secchi, volo, di prima, {un|unico|solo|primo} turno,
    {una|unica|sola} {volta|calata|mossa}, tutto insieme, raddoppio, raddoppiati, raddoppiano,
    at once, in one, {one|single|first} {go|shot|turn|move|hit|swoop}, blind, concealed, straight,
    rummy, doubles, doubling, twice"""
RETRACTIONS = """no, anzi, scusa, scusate, scusami, aspetta, cioe, {volevo|voglio} dire, sbagliato,
    correggo, pardon, sorry, wait, oops, ops, actually, rather, i {mean|meant}, make {that|it},
    scratch that, correction, hang on"""
HARMLESS = """ancora, di nuovo, pure, proprio, appena, comunque, insomma, dai,
    va bene, vabbe, bene, niente, ciao, ragazzi, si, sono, col, coi, lha, le, gli, i, in, mano,
    segnare, segnate, aggiungi, dagli, dalle, beccato, beccata, lascia, lasciando, soli, soltanto,
    again, still, even, right, alright, anyway, hey, hi, guys, yes, yeah, it, that, this one,
    that one, down, in, hand, round, give, gave, put, add, write, leaving, leaves,
    ended, ends, finished with, worth, as usual, come {al solito|sempre}"""
NOISES = r"h?([aeiou]h+)+[aeiou]?|u+[hm]+|e+h?m+|h?m+|erm?|o+k+|lo+l|lmao|uf+a?|be+h|ma+h|ugh"
SUPPOSITIONS = """se, if, unless, magari, suppose, imagine, immagina, metti che, would, ieri,
    yesterday, scorsa, scorso, last {time|week|night|game|year}, domani, tomorrow, esempio,
    example"""
HAND_WORDS = "mano, giro, turno, smazzata, manche, hand, round, deal"
NEXT_WORDS = "prossima, prossimo, nuova, nuovo, altra, unaltra, altro, next, new, another, final"
ORDINALS = {
    word: number
    for ordinals in (
        "prima seconda terza quarta quinta sesta settima ottava nona decima",
        "primo secondo terzo quarto quinto sesto settimo ottavo nono decimo",
        "first second third fourth fifth sixth seventh eighth ninth tenth",
    )
    for number, word in enumerate(ordinals.split(), 1)
}
# What dictation writes, each with what was said.
HOMOPHONES = """for=four, fore=four, to=two, too=two, ate=eight, tree=three, free=three, sex=six,
    won=one, one=won, for tea=forty, oh=0, o=0, clothes=closed, vento=venti, trento=trenta,
    nuove=nove"""
# Words that the grammar reads once they are put another way.
PARAPHRASES = """figura=re, figure=kings, face card=king, face cards=kings, coppia di=due,
    tris di=tre, {a|} pair of=two, one oh=one hundred, virgola=;, comma=;, full stop=;"""
DITTOS = "idem, pure, anche, uguale, come, lo stesso, same, the same, too, as well, also, ditto"
TENS = "venti trenta quaranta cinquanta sessanta settanta ottanta novanta"
UNITS = "uno due tre quattro cinque sei sette otto nove"
OTHER_NUMBERS = """zero dieci undici dodici tredici quattordici quindici sedici diciassette diciotto
    diciannove cento three seven eight eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred"""
# The words that make a message a correction, and those that only may. A * stands for any ending.
CORRECTING = """{ho|mi sono|} sbagli*, errore, errat*, corregg*, corrett*, correzione, rettific*,
    cambia*, modific*, sistema, in realta, era, erano, dovev* {essere|avere|}, volevo dire,
    mano {di prima|prima|precedente|scorsa}, ricontat*, contato male, {i made a|my|} mistake, wrong,
    correct*, fix, change, edit, update, amend, typo, my bad, miscount*, recounted, {i|} meant,
    should {be|have|have been|have had|}, should've {been|}, really, previous {hand|round}"""
APOLOGIES = "scus*, anzi, aspetta, ops, oops, whoops, sorry, actually, wait, no"
DENYING = "non, not, invece di, anziche, al posto di, instead of, rather than"
PAST = "aveva, avevo, avevano, had, was, were, ultima mano, last {hand|round}"

# For requests: the words that carry no meaning, and those that make a question or a denial.
COURTESIES = """?, a, an, the, of, to, for, in, on, at, is, are, am, was, be, s, m, re, ll, d, ve,
    do, does, did, it, that, this, so, far, now, then, just, and, with, us, we, you, i, me, my,
    our, can, could, would, will, please, pls, thanks, ok, okay, hey, hi, bot, show, tell, give,
    see, let, lets, want, wants, like, need, have, has, got, get, what, whats, current, currently,
    again, right, all, there, up, going, too, also, as, well, oops, sorry, actually, moment, next,
    go, il, lo, la, l, le, gli, un, una, uno, di, del, della, dei, delle, da, dal, dalla, al, alla,
    ai, nel, nella, con, per, e, ed, ad, c, ci, mi, ti, si, ne, che, ha, ho, hai, abbiamo, sono,
    siamo, sta, puoi, potresti, posso, possiamo, vorrei, voglio, vuole, favore, piacere, grazie,
    ciao, allora, ma, ora, adesso, finora, attuale, dimmi, dammi, dici, dai, fammi, facci, fai, fa,
    facciamo, vedere, vediamo, mostra, mostrami, qual, quale, anche, pure, po, questa, questo,
    quella, noi, io, scusa, tutti, tutte, momento"""
QUESTION_WORDS = (
    "chi, quando, perche, quanto, quanti, quante, come, cosa, who, when, why, how, what"
)
NEGATIONS = "non, no, mai, not, dont, doesnt, never, wont, isnt, cant, didnt"
FIRST_PERSON_WORDS = "io, me, mio, miei, ho, sono, i, im, my"


def expand_phrases(phrases: str) -> Iterator[str]:
    """Yield every phrase that a comma-separated list with `{a|b}` alternatives stands for."""
    for phrase in phrases.split(","):
        for words in product(*(part.split("|") for part in re.split("[{}]", phrase))):
            yield " ".join(" ".join(words).split())


@cache
def phrase_set(phrases: str) -> frozenset[str]:
    return frozenset(expand_phrases(phrases))


@cache
def rewordings(pairs: str) -> Mapping[str, str]:
    """Read a list of phrases, each with `=` and its replacement."""
    split = (pair.partition("=") for pair in expand_phrases(pairs))
    return {phrase.strip(): new for phrase, _, new in split}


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


@cache
def number_words() -> list[str]:
    """The numbers up to a hundred that are spelt as one word."""
    tens, units = TENS.split(), UNITS.split()
    # Italian drops a vowel before another: venti and otto make ventotto.
    joined = [(ten[:-1] if unit[0] in "uo" else ten) + unit for ten in tens for unit in units]
    return [*units, *tens, *joined, *OTHER_NUMBERS.split()]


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
