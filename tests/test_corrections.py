"""Model-written corrections, read as functions. Carla sends them, after these three hands."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.scoring.repairs import move
from bot.parsing.corrections import read_repair
from bot.parsing.request_words import split_words
from bot.parsing.tokens import tokenize
from tests.core.sheet import Sheet

HANDS = ((0, 12, 40), (18, 0, 7), (0, 30, 22))
FIRST, SECOND, THIRD = "0 12 40", "18 0 7", "0 30 22"


def third(points):
    return f"{FIRST} / {SECOND} / {points}"


CASES = {
    third("0 35 22"): [
        "ho sbagliato, Bruno aveva 35",
        "Bruno 35, ho sbagliato io",
        "era 35 non 30",
        "cambia il 30 di Bruno in 35",
        "Bruno non aveva 30 ma 35",
        "a Bruno ho segnato 30 ma erano trentacinque",
        "ho scritto 30 a Bruno invece di 35",
        "nell'ultima mano Bruno aveva 35",
        "Chiedo scusa, ho sbagliato: Bruno aveva 35, non 30.",
        "i 30 di Bruno erano 35",
        "porta Bruno da 30 a 35",
        "togli 30 a Bruno e metti 35",
        "togli l'ultima, Bruno aveva 35",
        "aggiungi 5 a Bruno",
        "Bruno aveva anche un 5",
        "a Bruno hai messo 5 punti in meno",
        "Bruno aveva 5 in più",
        "mi sono dimenticata un cinque di Bruno",
        "il totale di Bruno è 47 non 42",
        "Bruno ha trovato un'altra carta sotto il piatto, sono 35",
        "errore: Bruno 30+5",
        "Bruno aveva 35",
        "puoi correggere Bruno? aveva 35",
        "Bruno's 30 should be thirty five",
        "oops Bruno 35",
        "I put Bruno down as 30 but he had 35",
        "Bruno was 35 last hand",
        "Bruno found another card under his plate, make his 37, no 35",
        "add 5 to Bruno's last hand please",
        "Bruno is 5 short",
        "Bruno forgot a five",
        "5 more for Bruno",
        "my bad, typo, 35 for Bruno",
        "last hand was wrong, should have been Anna 0 Bruno 35 Carla 22",
        "correction: 0 35 22",
    ],
    third("0 25 22"): [
        "togli 5 a Bruno",
        "leva cinque punti a Bruno per favore",
        "a Bruno hai dato 5 punti in più",
        "Bruno ha 5 punti di troppo",
        "5 in meno a Bruno",
        "togli 5 a Bruno, l'asso vale 1",
        "take 5 off Bruno",
        "knock five off Bruno's score",
        "you gave Bruno 5 too many",
        "Bruno had 5 less",
    ],
    third("0 40 22"): ["Bruno aveva un re nascosto", "we missed a queen in Bruno's hand"],
    third("0 31 22"): ["Bruno aveva un asso, non un re"],
    third("0 30 28"): [
        "ho contato male, i miei erano 28",
        "avevo 28 non 22",
        "aggiungimi 6",
        "Didn't have my glasses on, mine should have been 28",
        "Sorry, I miscounted. I had 28 in the last hand.",
        "naw wait i had 28 that hand no 22",
    ],
    third("0 22 30"): [
        "scambia Bruno e Carla",
        "hai invertito i punti",
        "hai invertito me e Bruno",
        "i 30 erano di Carla, non di Bruno",
        "nell'ultima hai invertito Bruno e Carla, lui 22 e lei 30",
        "ho scritto Bruno 30 e Carla 22 ma è il contrario",
        "Bruno 22 non 30 e Carla 30 non 22",
        "I mixed up Bruno and Carla on that last one, swap their points",
        "Bruno and Carla are the wrong way round",
        "wrong way round, Bruno had 22 and I had 30",
        "swap mine and Bruno's",
    ],
    third("30 0 22"): ["ha chiuso Bruno, non Anna", "it was Bruno who closed, not Anna"],
    third("0 100 22"): [
        "errore, Bruno non aveva aperto",
        "Bruno non aveva aperto, mettigli 100 invece di 30",
        "actually Bruno never opened last hand",
    ],
    third("0 60 44"): [
        "guarda che Anna aveva chiuso in mano, vanno raddoppiati",
        "l'ultima era chiusa in mano",
        "forgot to say Anna closed that one in hand",
        "that last hand should be doubled",
    ],
    f"0 12 30 / {SECOND} / {THIRD}": [
        "take 10 off Carla's first hand",
        "nella prima mano Carla aveva 30",
        "mano 1: Carla 30",
        "Carla aveva 30 non 40",
        "in hand 1 I had 30",
    ],
    f"{FIRST} / 15 0 7 / {THIRD}": ["nella penultima Anna aveva 15", "2nd hand Anna was 15"],
    f"{FIRST} / 5 6 0 / {SECOND} / {THIRD}": [
        "abbiamo dimenticato una mano dopo la prima: Anna 5 Bruno 6 Carla 0",
        "inserisci la mano 2: 5 6 0",
        "manca una mano tra la 1 e la 2, Anna 5, Bruno 6, Carla chiude",
        "we forgot a hand before hand 2: Anna 5, Bruno 6, Carla closed",
    ],
    f"{FIRST} / {SECOND}": [
        "annulla l'ultima mano",
        "annula l ultima",
        "No scusa ho sbagliato tutto cancella quello che ho scritto",
        "no no leva quest'ultima mano che abbiamo sbagliato tutto",
        "l'ho mandata due volte, togline una",
        "questa mano non vale, la rifacciamo",
        "cancella la mano di Anna, era da rifare",
        "Oh dear that was wrong please take the last hand off",
        "Oops that one went in by mistake... take it back please",
        "that went in twice, take one off",
        "misdeal, that one doesn't count",
        "Can you delete that last round please?",
    ],
    f"{FIRST} / {THIRD}": ["cancella la mano 2", "togli la seconda mano", "delete hand two"],
    "undo": ["annulla", "torna indietro di una", "come non detto", "undo that", "take it back"],
    "Bruno +25": ["25 di penalità a Bruno", "give Bruno a 25 point penalty for peeking"],
    "set?": ["ho sbagliato", "la mano 2 è sbagliata", "that's not right", "I messed up"],
    "insert?": ["abbiamo dimenticato di segnare una mano", "we missed a hand"],
    None: [
        "Bruno 25 no scusa 35",
        "Anna 0 Bruno 25 non 20 Carla 12",
        "no one closed, Anna 3 Bruno 4 Carla 5",
        "ultima mano: Anna 0, Bruno aveva 25, Carla 12",
        "aggiungi Anna 0 Bruno 25 Carla 12",
        "sorry forgot to send: Anna 5 Bruno 0 Carla 9",
        "mano 4: 0 5 9",
        "Bruno non ha aperto",
        "Bruno +25",
        "togli Bruno",
        "cancella la partita",
        "non annullare",
        "togli i piedi dal tavolo",
        "take the bins out",
        "ho sbagliato a scartare",
        "Anna e Bruno si scambiano di posto",
        "Carla era in ritardo di 10 minuti",
        "chi ha sbagliato?",
        "se Bruno aveva 35 era fuori",
    ],
}


def outcome(text):
    sheet = Sheet(*HANDS, limit=501)
    game = sheet.game
    repair = read_repair(text, split_words(text, tokenize(text, game.seats)), game, "Carla")
    if repair is None or repair.kind == "undo":
        return repair and "undo"
    if repair.kind in ("set", "insert") and not repair.scores and repair.in_hand is None:
        return f"{repair.kind}?"
    after = sheet.write(move(game, repair)).game
    if after.penalties:
        return f"{after.penalties[0].player} {after.penalties[0].points:+}"
    return " / ".join(" ".join(map(str, hand.points.values())) for hand in after.hands)


@pytest.mark.parametrize(
    ("text", "expected"), [(t, e) for e, texts in CASES.items() for t in texts]
)
def test_a_correction_is_read(text, expected):
    assert outcome(text) == expected


WORDS = sorted({word for texts in CASES.values() for text in texts for word in text.split()})


@settings(max_examples=300)
@given(st.lists(st.sampled_from(WORDS), max_size=9).map(" ".join), st.integers(0, 3), st.booleans())
def test_any_jumble_of_such_words_is_read_or_left_alone(text, hands, is_linked):
    game = Sheet(*HANDS[:hands], limit=501).game
    words = split_words(text, tokenize(text, game.seats))
    if repair := read_repair(text, words, game, "Carla" if is_linked else None):
        assert set(repair.players) <= set(game.seats)
        assert 0 <= repair.number <= hands + 1
