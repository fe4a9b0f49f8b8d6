"""Hands in words that the grammar may lack. The tables of cases here are model-written."""

import json
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.parsing import Proposal, Setting, Unclear
from bot.parsing.proposer import understand
from core import Pair, Refusal, Rules
from tests.test_parsing import PIECES, tables

TABLE = Setting(("Anna", "Bruno", "Carla"), Rules(), me="Anna")
UNSURE = json.loads((Path(__file__).parent / "cases" / "unsure.json").read_text("utf-8"))


def proposed(text, table=TABLE):
    with pytest.raises(Proposal) as raised:
        understand(text, table)
    return raised.value


def likeliest(text, table=TABLE):
    """What is stored at once, or by a tap on the first button."""
    try:
        return understand(text, table)
    except Proposal as proposal:
        return table.read(proposal.choices[0][1])


def brief(typed):
    """The label of a reading, in seat order and without the names."""
    scores = [typed.hand.scores.get(seat) for seat in TABLE.seats]
    parts = ["_" if s is None else "u" if s.unopened else str(s.count) for s in scores]
    return " ".join([*parts, "x2"] if typed.in_hand else parts)


def each(table):
    return pytest.mark.parametrize(
        ("text", "expected"), [(text, hand) for hand, texts in table.items() for text in texts]
    )


@each(
    {
        "0 20 15": [
            "terza mano: Anna 0 Bruno 20 Carla 15",
            "Round 4: A 0 B 20 C 15",
            "3a mano Anna 0 Bruno 20 Carla 15",
            "Anna closed, Bruno got lumbered with 20 and Carla escapes with 15",
            "Anna chiude Bruno 20 Carla 15, pausa di 5 minuti",
            "Anna chiude Brnuo 20 Calra 15",
            "Anna chiude, tutti gli altri 20 tranne Carla 15",
            "Anna 0 Bruno 25 Carla 15 anzi Bruno 20",
            "Anna closed, not in hand, Bruno 20 Carla 15",
            "Anna 0 Bruno 54 Carla 15 *Bruno 20",
            "chiude Anna, Bruno sgancia 20 Carla 15",
            "Anna out, Bruno 20, Carla 15",
            "Anna 🏆 Bruno 20 Carla 15",
            "Anna niente, Bruno 20, Carla 15",
            "nothing for Anna, 20 for Bruno, 15 for Carla",
            "ahahah chiude ancora Anna, Bruno 20 Carla 15",
            "daje chiude Anna, Bruno 20 Carla 15",
            "Anna chiude, Bruno 20, Carla 15. Buonanotte",
            "Anna one Bruno 20 Carla 15",
            "Anna chiude, Bruno una coppia di re, Carla 15",
            "ha chiso Anna Bruno 20 Carla 15",
            "o chiuso io Bruno 20 Carla 15",
            "Anna chiude Bruno 20 Karla 15",
            "Anna chiude Bruno 25 no scusa 20 Carla 15",
            "Anna closed Bruno twenty Carla fifty I mean fifteen",
            "Anna closed twenty for Bruno fifteen for Carla",
            "Anna chiude con il jolly, Bruno 20 Carla 15",
            "povero Bruno! chiude Anna, Bruno 20, Carla 15",
            "Anna cleared her hand, Bruno 20, Carla 15",
            "chiude Bruno no scusa Anna, Bruno 20 Carla 15",
            "Anna closed by throwing a 5, Bruno 20, Carla 15",
            "Bruno closed, no wait it was Anna. Bruno 20, Carla 15",
            "Nothing for Anna, she closed. Bruno 20, Carla 15",
            "last one before pizza: Anna 0 Bruno 20 Carla 15",
            "Anna-0 Bruno-20 Carla-15",
            "hand to Anna. Bruno 20, Carla 15",
            "signora Anna chiude, Bruno 20 (aveva un asso), Carla 15",
            "Anna 0 Bruno 17 Carla 15. Wait, Bruno 20, he had a three too",
            "Anna closed, Bruno 20, Carla 15. Whose deal?",
            "Can you put 20 for Bruno and 15 for Carla? Anna closed",
            "Bruno 20, Carla 15, yours truly 0",
            "chiuso! Bruno 20 Carla 15",
            "Anna closed, Bruno 20 (not 12), Carla 15",
        ],
        "0 20 15 x2": [
            "Anna chiude, Bruno 20, Carla 15, chiusura in mano",
            "Anna closed in hand. Bruno 20 (40), Carla 15 (30)",
            "Anna 0 (in mano) Bruno 20 Carla 15",
            "Anna chiude di mano, Bruno 20 e Carla 15 da raddoppiare",
            "Anna went out all in one go so double these: Bruno 20, Carla 15",
            "Anna closed in hand. Bruno 20 and Carla 15, so 40 and 30",
        ],
        "0 None 15": [
            "senza Bruno: Anna 0 Carla 15",
            "Bruno was making tea so skip him. Anna 0 Carla 15",
        ],
        "0 u u": [
            "Anna closed and nobody else had opened",
            "Anna out, neither Bruno nor Carla opened",
        ],
        "0 25 15": ["Anna chiude, Bruno solo il jolly quindi 25, Carla 15"],
        "0 20 20": ["Anna chiude, Bruno 20, Carla idem", "Anna closed, Bruno 20, same for Carla"],
        "0 4 15": ["Anna closed Bruno has for points and Carla has fifteen"],
        "0 u 15": [
            "Anna chiude Bruno è rimasto chiuso Carla 15",
            "Anna chiude, Bruno 100 perché non ha aperto, Carla 15",
            "Anna chiude Bruno non ce l'ha fatta ad aprire Carla 15",
        ],
        "0 23 15": ["Anna closed Bruno has two kings and a three Carla 15"],
        "0 35 15": ["ANNA OUT BRUNO HAS A JOKER AND A KING CARLA 15"],
        "0 36 2": ["Anna 0 Bruno A joker Carla 2"],
        "0 5 7": ["CHIUDE ANNA, 5 A BRUNO 7 A CARLA"],
        "0 16 21": ["ANNA 0 BRUNO A 5 CARLA K A", "ANNA 0 BRUNO 5 A CARLA K A"],
    }
)
def test_a_hand_is_right_within_a_tap(text, expected):
    assert brief(likeliest(text)) == expected


@each(
    {
        "0 20 15": [
            "Anna chiude, di netto, Bruno 20 Carla 15",
            "Anna closed, Bruno and Carla 20 and 15",
            "dopo 2 ore chiude Anna, Bruno 20 Carla 15",
            "totali: Anna 0 Bruno 20 Carla 15",
            "daje Bruno 20 Carla 15",
            "Anna chiude Bruno 2O Carla quindci",
        ],
        "0 20 15 x2": [
            "Anna 0 in mano Bruno 20 Carla 15",
            "Anna in mano, Bruno 20, Carla 15",
            "in mano ha chiuso Anna Bruno 20 Carla 15",
            "Anna chiude di botto, Bruno 20, Carla 15",
            "Anna went out all at once, Bruno 20, Carla 15",
            "Anna closed Bruno 20 Carla 15 in one go",
        ],
        "0 None 15": ["Anna chiude, Carla 15, Bruno era in bagno"],
        "0 24 8": ["Anna closed Bruno twenty for Carla ate"],
        "0 22 9": ["Anna closed Bruno has twenty to and Carla has nine"],
        "0 25 9": ["Anna closed Bruno has the joker 🃏 Carla 9"],
        "_ 35 _": ["Brunno 35", "Bruno trentacinqe"],
        "0 _ _": ["Anna out", "Anna chuide"],
        "0 25 _": ["Anna chiude, Bruno 25, Carla boh", "Carla sta contando, Anna 0, Bruno 25"],
    }
)
def test_the_likeliest_reading_is_proposed_first(text, expected):
    assert brief(TABLE.read(proposed(text).choices[0][1])) == expected


@pytest.mark.parametrize("text", UNSURE)
def test_a_word_that_may_change_the_hand_is_never_passed_over(text):
    with pytest.raises(Refusal):
        understand(text, TABLE)


def test_choices_differ_at_the_start_of_their_labels():
    def labels(text):
        return [label for label, _ in proposed(text).choices]

    assert labels("Anna chiude di botto, Bruno 20, Carla 15") == ["×2", "×1"]
    assert labels("Anna 0 Carla 9 Bruno a 5") == ["Bruno 5", "Bruno 16"]


def test_a_guess_says_what_it_skipped_and_holds_no_hand():
    [guess] = proposed("Anna ha chiuso, Bruno 12, Carla 30. Questo a briscola").guesses
    assert guess.skipped == ("Questo a briscola",)
    assert not hasattr(guess, "hand")


def test_the_label_of_a_past_hand_is_not_passed_over():
    assert proposed("prima mano: Anna 0 Bruno 20 Carla 15", Setting(TABLE.seats, Rules(), number=3))


@pytest.mark.parametrize(
    "text",
    [
        "se chiude Anna, Bruno 40 e Carla 20 siamo pari",
        "last time Anna went out, Bruno 20, Carla 30",
        "beers: Anna 2, Bruno 1, Carla 3",
        "Bruno is 10 mins late",
        "Anna ha chiuso il negozio alle 8",
        "arrivo tra 10 minuti",
        "+1",
        "brava Anna!!! 49 punti",
        "Bruno non ha aperto il vino",
        "ancora 2 mani e poi a nanna",
    ],
)
def test_talk_has_no_reading(text):
    with pytest.raises(Unclear) as raised:
        understand(text, TABLE)
    assert not isinstance(raised.value, Proposal)


def test_one_word_of_a_name_or_a_nickname_is_enough():
    table = Setting(("Zio Pino", "Giuseppe"), Rules(), nicknames={"Peppe": "Giuseppe"})
    assert understand("Pino 11", table).label == "Zio Pino 11"
    assert understand("peppe 7", table).label == "Giuseppe 7"


def test_pet_names_go_to_the_players_most_like_them():
    table = Setting(("Robert", "Elizabeth", "Michael"), Rules())
    guess = proposed("Liz 5, Mike 0, Bob 20", table).guesses[0]
    guessed = {"Liz": "Elizabeth", "Mike": "Michael", "Bob": "Robert"}
    assert guess.nicknames == guessed


WORDS = [*PIECES, "no", "scusa", "non", "out", "daje", "era", "mano", "terza", "for", "idem", "🏆"]
WORDS += ["annulla", "quanto", "vale", "entra", "con", "the", "²", "1 o 11", "9" * 30]


@settings(derandomize=True, deadline=None, max_examples=80)
@given(tables, st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=2000))
def test_any_text_is_read_or_refused_and_a_proposal_means_what_it_shows(seats, text):
    table = Setting(seats, Rules(), me=seats[0], number=2)
    try:
        assert set(understand(text, table).hand.scores) <= set(seats)
    except Proposal as proposal:
        for guess in proposal.guesses:
            assert table.read(guess.text).label == guess.label
    except Refusal:
        pass


def test_an_unknown_sender_is_the_player_whom_a_whole_hand_leaves_out():
    table = Setting(TABLE.seats, Rules())
    assert brief(understand("ho chiuso io, Bruno 20 e Carla 15", table)) == "0 20 15"
    with pytest.raises(Unclear):
        understand("ho chiuso io, Bruno 20", table)


def test_an_unknown_sender_is_proposed_as_the_pair_left_out():
    table = Setting((Pair.of("Ida", "Luca"), Pair.of("Ugo", "Eva")), Rules())
    guess = proposed("ho chiuso io, Ugo+Eva 20", table).guesses[0]
    assert guess.label == "Ida+Luca 0 · Ugo+Eva 20"


def test_a_capital_a_is_still_a_word_once_a_name_is_mended():
    table = Setting(("Nonna Rita", "Gigi", "Marta"), Rules())
    guess = proposed("GIGI CHIUDE 5 A MARTA 9 A RTIA", table).guesses[0]
    assert guess.label == "Nonna Rita 9 · Gigi 0 · Marta 5"


def test_a_pronoun_is_the_one_player_who_is_not_named():
    table = Setting(("Anna", "Bruno"), Rules(), me="Anna")
    assert likeliest("he went out, I had 24", table).label == "Anna 24 · Bruno 0"


def test_a_word_of_kinship_is_likeliest_whom_others_mean_by_it():
    table = Setting(("Ida", "Rosa", "Ugo"), Rules(), kin={"mamma": "Rosa"})
    assert proposed("mamma 20", table).guesses[0].nicknames == {"mamma": "Rosa"}
