"""Words that are no part of the grammar, written as in `vocabulary`.

None of them decides a score alone. Each is a hint, which the rest of the message must bear out.
"""

import re
from collections.abc import Mapping
from functools import cache

from bot.parsing.vocabulary import expand_phrases, phrase_set

# For who closed. A mark may mean anything, so it is trusted only in a text with no talk.
CLOSING = """out, {going|gone} out, {out|finished} first, finished, chiuse, chiudi, esce, uscito,
    uscita, {get|got} out, {takes|took} {it|this one|that one},
    {wins|won} {one|this one|that one|that hand}, ftw, shut it, {lha|la} {spunta|spuntata|vinta},
    won by, managed to {close|go out}, {ce lha fatta|riuscito|riuscita|andato|andata} a chiudere"""
CLOSER_MARKS = """ch, niente, nulla, nothing, none, nada, nowt, nothin, zilch, nought,
    {nessun|zero} punto, no {points|cards}, finito, finita, done, win, close,
    🏆, 🥇, 👑, ✅, ✔, ✓, 🎉, 🥳, ⭐, 🏅, 💪"""
AWARDS = "{mano|giro} {a|ad|di}, {hand|round|goes|went} to"  # A name follows.
CLOSER_STEMS = "chiu, vinc, vint, vitt, clos, winn, finis, usci, esce, fuori"
EMPTYING_STEMS = "fini, esaur, termin, svuot, liber, rid, out, clear, empt"
PLAYING_STEMS = "gioc, scart, butt, play, chuck, thr, drop, dump, discard"  # Of the last card.
DETERMINERS = """of, all, the, his, her, my, their, last, final, tutte, le, la, delle, sue, sua,
    ultima, lultima"""
MEANS = "con, col, grazie, su, sullo, with, by, off, on, using, after, thanks to"
DRAWING_STEMS = "pesc, scart, attacc, butt, scala, tris, draw, drew, pick, discard, throw, threw"
MOMENTS = "{proprio|} quando, {just|right} {as|when}, when, on the {second|third|fourth|last} turn"

# For who has no count.
OPENING_STEMS = "apr, aper, scen, sces, cala, open, down, meld, laid, table"
ABSENCES = """bagno, telefono, cucina, fumare, caffe, pausa, andato, andata, cera, guardava,
    dormiva, loo, toilet, bathroom, phone, kitchen, smoke, break, missed, watched, asleep, gone"""
DENIALS = """could not, nn, manco, neanche, nemmeno, niente, nulla, doveva, nothing, couldnt, hadnt,
    unable, failed, yet, nessun altro"""
EARLY_DENIALS = "before, prima che, neither, ne, nessuno, nobody"  # They come before the names.
NOBODY = "nobody, nessuno, anyone, anybody, qualcuno"

# For who is meant.
PRONOUNS = "he, she, hes, shes, lui, lei"
IMPLYING_SENDER = "mi, segnami, dammi, mettimi, got, caught, stuck, left"

# For remarks around the scores.
HEADINGS = """{last|final|next} {one|hand|round}, last hand, last round, ultima mano,
    ultima {prima|della|:}, ultimo giro, {primo|secondo|terzo|quarto} tavolo"""
FAREWELLS = """grazie, saluti, baci, ciao, buonanotte, notte, thanks, thank you, regards, love,
    cheers, goodnight, night, bye"""
DEALING = """{da|dare|fa|fare} {le|} carte, mischia, mescola, deal, deals, dealing, shuffles,
    shuffling"""
POLITE_ORDERS = """{can|could|would|will} you, {mi|ci} {metti|segni|scrivi},
    {puoi|potresti} {segnare|mettere}"""
BUSTS = """sballa, sballato, sballata, fuori, eliminato, eliminata, esce, out, over, bust, busts,
    eliminated"""
CONSEQUENCES = "so, quindi, cioe, ovvero, fa, fanno, =, thats, {which|that} makes, making"
REACHING = "{va|arriva|sale} a, {goes|up} to, now on, totale, total"
INCLUSIONS = """the, il, la, had, has, with, incl, including, inc, aveva, ha, con, col, compreso,
    compresa"""
TURNS = "ma, pero, but, comunque, anyway"  # What follows is about something else.
TIME_UNITS = "ore, minuti, anni, hours, minutes, mins, years, pm, oclock"

# The words that are never idle. A * stands for any letters. Frames change what a whole text is:
# totals, a guess, a joke, a correction, an example or another day's hand.
FRAMES = """misdeal*, redeal*, rifa*, running, progressiv*, tot*, somm*, compless*, overall,
    altogether, sum, summ*, classific*, standing*, finora, far, sper*, scommett*, ipot*, pens*,
    cred*, sembr*, pare, stim*, approx*, guess*, reckon*, seem*, believ*, suppos*, assum*, estim*,
    probab*, sicur*, conferm*, confirm*, verific*, check*, sogn*, ricord*, scherz*, finta, prov*,
    hop*, wish*, dream*, remember*, kid*, jok*, pretend*, test*, would*, could*, might*, should*,
    dovr*, potr*, prev*, predict*, dett*, said, say, bast*, sbagl*, error*, wrong*, mistak*, ignor*,
    annull*, cancel*, scord*, dimentic*, forg*, invert*, scambi*, swap*, viceversa, elimin*, delet*,
    undo*, disregard*, contrari*, revers*, corre*, earlier, preced*, scors*, luned*, marted*,
    mercoled*, gioved*, venerd*, sabato, domenica, stamatt*, *day, ago, occhio, iirc, instance,
    cosi, like, bet, void, valida, coincid*, match*, giusto, vero, *ebbe, *sse"""
# Measures change a count that they stand near or after.
MEASURES = """giu, unic*, hands, already, arriv*, raggiun*, reach*, lead*, vantagg*, ahead, behind,
    manca*, needs, togl*, sottra*, subtract*, deduct*, remov*, penal*, bonus, extra, recuper*,
    drop*, ritir*, quit*, rientr*, rejoin*, rebu*, divis*, divid*, split*, shar*, volte, times,
    meta, mezz*, dimezz*, hal*, cart*, card*, caval*, figur*, face*, pictur*, wild*, pinell*,
    coppi*, pair*, paio, tris, dozz*, dozen*, subito, tutt*, whole, everything, entire*, inter*,
    rott*, qualcos*, someth*, discard*, scars*, abbond*, ricont*, recount*, mano, hand, they, why,
    when, perche, quando, goes, brings, moves, full, higher, lower, gia, sale, salgono, va, vanno,
    ora, adesso, now, up, off, less, more, over, under, oltre, sopra, sotto, almeno, least, most,
    tipo, ish, odd, around, roughly, sui, sulla, verso, bis, ter, all, lot, will, may, can, once,
    until, finche, qualora, caso, sure, true, nope, nah, cannot, cant, wont, didn, vale, conta,
    count, counts, counting, contando, other, another, altro, altra, altre, via, *mente, *iamo, *ly,
    *n't, *'ll, *'d"""

# For a close in hand.
DOUBLING_STEMS = "dopp, radd, doub, dbl, tripl, quadrupl, moltipl, multipl, cappott"
# With one of these, it may not have happened, or the counts may be doubled already.
HEDGES = """want*, volev*, tried, tent*, prov*, normal*, ipot*, pens*, cred*, sembr*, pare, stim*,
    approx*, guess*, reckon*, seem*, believ*, suppos*, assum*, estim*, probab*, iirc, occhio,
    nearly, already, gia, after, compres*, includ*, before, nobody, would, could, might, should,
    *ebbe"""
TO_DOUBLE = """da raddoppiare, si raddoppia, vanno raddoppiati, {vale|valgono} {il|} doppio,
    double {these|them|those|it|everything}, to be doubled, before doubling"""
ONE_GO = """colpo, botto, botta, secco, secca, secchi, volo, di prima, {un|unico|solo|primo} turno,
    {una|unica|sola} {volta|calata|mossa}, tutto insieme, stesso {turno|giro}, same turn, raddoppio,
    raddoppiati, raddoppiano, at once, in one, {one|single|first} {go|shot|turn|move|hit|swoop},
    down and out, blind, concealed, straight, rummy, doubles, doubling, twice"""
RETRACTIONS = """no, anzi, scusa, scusate, scusami, aspetta, cioe, {volevo|voglio} dire, sbagliato,
    correggo, pardon, sorry, wait, oops, ops, actually, rather, i {mean|meant}, make {that|it},
    scratch that, correction, hang on, *"""
HARMLESS = """chiedo scusa, stasera, tonight, senti, yeah nah, all right, at last, at all,
    let me see, lets go, and nothing else, {god|} {bless|help} {him|her}, daje, che culo, big fat,
    lonely, am, tiene, tengo, restarono, stay, stays, sitting {there|} {holding|on|with},
    {mia|my} {moglie|wife}, {mio|my} {marito|husband}, unaltra volta, would you believe {it|},
    ancora, di nuovo, pure, proprio, appena, comunque, insomma, dai, va bene, vabbe, bene, niente,
    ciao, ragazzi, si, sono, col, coi, lha, le, gli, i, in, mano, segnare, segnate, aggiungi, dagli,
    dalle, beccato, beccata, lascia, lasciando, soli, soltanto, again, still, even, right, alright,
    anyway, hey, hi, guys, yes, yeah, it, that, this one, that {one|hand}, down, in, hand, round,
    give, gave, put, add, write, leaving, leaves, respectively, rispettivamente, ended, ends,
    {finished|ends up|ended up} with, worth, as usual, come {al solito|sempre}, {the|} one who,
    normal, normale, poor, povero, povera, {in|} seat order, in order, in ordine {di posto|}, its,
    thats, next one, {sto|questo} giro, grazie mille, hello, buonasera, buonanotte {a tutti|},
    goodnight, were, been, del, della, hanno beccato,
    {gli|le|mi|} mancava {solo|} una carta {sola|}, one card {away|off|short}, e basta, lone,
    poveretto, poveretta, per {prima|primo}, quietly, zitto zitto, zitta zitta,
    forgot to send {it|this|this one|the last one|}, well done, dear, who, alla fine, in the end,
    perche, because, sat on, for {him|her}, per {lui|lei}, on us, hello all, si va avanti,
    {buonasera|buongiorno|ciao} a tutti, questa, {two|three} in a row, {due|tre} di fila,
    good {evening|morning|afternoon}"""
NOISES = r"h?([aeiou]h+)+[aeiou]?|u+[hm]+|e+h?m+|h?m+|erm?|o+k+|lo+l|lmao|uf+a?|be+h|ma+h|ugh"
SUPPOSITIONS = """se, if, unless, magari, suppose, imagine, immagina, metti che, would, ieri,
    yesterday, {settimana|volta|partita} scorsa, {scorsa|altra} {settimana|volta|partita|sera},
    last {time|week|night|game|year}, domani, tomorrow, esempio, example"""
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
# Ordinary words that are one letter away from a word for closing.
NO_TYPOS = "chiedo, chiede, chiedi, chiesa, chiodo, visto, vino, vento, venne, closet, closest"
# What dictation writes, each with what was said.
HOMOPHONES = """for=four, fore=four, to=two, too=two, ate=eight, tree=three, free=three, sex=six,
    won=one, one=won, for tea=forty, oh=0, o=0, anno=hanno, clothes=closed, vento=venti,
    trento=trenta, nuove=nove"""
# Words that the grammar reads once they are put another way.
PARAPHRASES = """figura=re, figure=kings, face card=king, face cards=kings, coppia di=due,
    tris di=tre, {a|} pair of=two, picture card=king, picture cards=kings, pictures=kings,
    both jokers=two jokers, one oh=one hundred, n=and, virgola=;, new line=;, a capo=;, period=;,
    le mie carte=me, my cards {came|come|}=me, went out first=closed, comma=;, full stop=;,
    i miei=me, sottoscritto=me, sottoscritta=me, yours truly=me, my {hand|round}=me closed"""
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
    should {be|have|have been|have had|}, should've {been|}, really, previous {hand|round},
    forgot to {say|mention}, dimenticato di dire, guarda che"""
APOLOGIES = "{chiedo|} scus*, anzi, aspetta, ops, oops, whoops, sorry, actually, wait, no"
DENYING = "non, not, invece di, anziche, al posto di, instead of, rather than"
PAST = "aveva, avevo, avevano, had, was, were"
LAST_HAND = "ultima mano, ultimo giro, last {hand|round}"


def starts_with(word: str, stems: str) -> bool:
    """Whether the word has one of these stems, perhaps after an article: "l'apertura"."""
    return any(part.startswith(_stems(stems)) for part in word.split("'"))


@cache
def _stems(stems: str) -> tuple[str, ...]:
    return tuple(phrase_set(stems))


def matches(word: str, patterns: str) -> bool:
    """Whether the word is one of these, in which a * stands for any letters."""
    return _pattern(patterns).fullmatch(word) is not None


@cache
def _pattern(patterns: str) -> re.Pattern[str]:
    return re.compile(rf"(?:\w+')?(?:{'|'.join(phrase_set(patterns)).replace('*', '.*')})")


@cache
def rewordings(pairs: str) -> Mapping[str, str]:
    """Read a list of phrases, each with `=` and its replacement."""
    split = (pair.partition("=") for pair in expand_phrases(pairs))
    return {phrase.strip(): new for phrase, _, new in split}


@cache
def number_words() -> list[str]:
    """The numbers up to a hundred that are spelt as one word."""
    tens, units = TENS.split(), UNITS.split()
    # Italian drops a vowel before another: venti and otto make ventotto.
    joined = [(ten[:-1] if unit[0] in "uo" else ten) + unit for ten in tens for unit in units]
    return [*units, *tens, *joined, *OTHER_NUMBERS.split()]
