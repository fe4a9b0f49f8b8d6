"""Hands that the grammar alone would refuse. The tables of cases here are model-written."""

import json
from dataclasses import replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.app.wiring import features
from bot.parsing import Unclear
from bot.parsing.requests import match_requests
from bot.parsing.setting import Setting
from bot.parsing.understanding import PartlyRead, Proposal, understand
from core import Pair, Refusal, Rules
from tests.test_parsing import PIECES, tables

TABLE = Setting(("Anna", "Bruno", "Carla"), Rules(), me="Anna")
UNSURE = json.loads((Path(__file__).parent / "cases" / "unsure.json").read_text("utf-8"))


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
            "3a mano 0 20 15",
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
        "0 36 2": ["ANNA 0 BRUNO A JOKER CARLA 2"],
        "0 5 7": ["CHIUDE ANNA, 5 A BRUNO 7 A CARLA"],
        "0 16 21": ["ANNA 0 BRUNO A 5 CARLA K A", "ANNA 0 BRUNO 5 A CARLA K A"],
    }
)
def test_what_the_whole_hand_bears_out_is_certain(text, expected):
    assert brief(understand(text, TABLE)) == expected


@each(
    {
        "0 20 15": [
            "scommetto che chiude Anna, Bruno 20 Carla 15",
            "Anna chiude, di netto, Bruno 20 Carla 15",
            "Anna closed, Bruno and Carla 20 and 15",
            "dopo 2 ore chiude Anna, Bruno 20 Carla 15",
            "totali: Anna 0 Bruno 20 Carla 15",
            "daje Bruno 20 Carla 15",
            "Anna chiude Bruno 2O Carla quindci",
        ],
        "0 20 15 x2": [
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
        "_ 35 _": ["Bruno 25 no scusa 35", "Brunno 35"],
        "0 _ _": ["Anna out"],
    }
)
def test_the_likeliest_reading_is_proposed_first(text, expected):
    with pytest.raises(Proposal) as raised:
        understand(text, TABLE)
    assert brief(raised.value.readings[0].typed) == expected
    assert brief(TABLE.read(raised.value.choices[0][1])) == expected


@pytest.mark.parametrize("text", UNSURE)
def test_a_word_that_may_change_the_hand_is_never_passed_over(text):
    with pytest.raises(Refusal):
        understand(text, TABLE)


def test_an_unknown_word_for_closing_may_be_a_close_in_hand():
    with pytest.raises(Proposal) as raised:
        understand("Anna chiude alla grande, Bruno 20, Carla 15", TABLE)
    assert [brief(r.typed) for r in raised.value.readings] == ["0 20 15", "0 20 15 x2"]


def test_the_label_of_a_past_hand_is_not_passed_over():
    later = Setting(TABLE.seats, Rules(), number=3)
    with pytest.raises(Proposal):
        understand("prima mano: Anna 0 Bruno 20 Carla 15", later)


@each(
    {
        "0 25 _": ["Anna chiude, Bruno 25, Carla boh", "Carla sta contando, Anna 0, Bruno 25"],
        "0 _ _": ["Anna went out Bruno twenty something Carla is still counting"],
    }
)
def test_the_part_that_is_certain_is_kept(text, expected):
    with pytest.raises(PartlyRead) as raised:
        understand(text, TABLE)
    assert brief(raised.value.typed) == expected


@pytest.mark.parametrize(
    "text",
    [
        "se chiude Anna, Bruno 40 e Carla 20 siamo pari",
        "last time Anna went out, Bruno 20, Carla 30",
        "non ha chiuso Anna, Bruno 20 Carla 30",
        "beers: Anna 2, Bruno 1, Carla 3",
        "Bruno is 10 mins late",
        "Anna ha chiuso il negozio alle 8",
        "ancora 2 mani e poi a nanna",
    ],
)
def test_talk_has_no_reading(text):
    with pytest.raises(Unclear) as raised:
        understand(text, TABLE)
    assert not isinstance(raised.value, Proposal | PartlyRead)


def test_one_word_of_a_name_or_a_nickname_is_enough():
    table = Setting(("Zio Pino", "Giuseppe"), Rules(), nicknames={"Peppe": "Giuseppe"})
    assert understand("Pino 11", table).label == "Zio Pino 11"
    assert understand("peppe 7", table).label == "Giuseppe 7"


def test_pet_names_go_to_the_players_most_like_them():
    table = Setting(("Robert", "Elizabeth", "Michael"), Rules())
    with pytest.raises(Proposal) as raised:
        understand("Liz 5, Mike 0, Bob 20", table)
    guessed = {"Liz": "Elizabeth", "Mike": "Michael", "Bob": "Robert"}
    assert raised.value.readings[0].nicknames == guessed


WORDS = [*PIECES, "no", "scusa", "non", "out", "daje", "era", "mano", "terza", "for", "idem", "🏆"]
WORDS += ["annulla", "quanto", "vale", "entra", "con", "the", "²", "1 o 11", "9" * 30]
REQUESTS = features().requests


@settings(max_examples=400)
@given(tables, st.lists(st.sampled_from(WORDS), max_size=12).map(" ".join) | st.text(max_size=2000))
def test_any_text_is_read_or_refused_and_a_proposal_means_what_it_shows(seats, text):
    table = Setting(seats, Rules(), me=seats[0], number=2)
    match_requests(text, REQUESTS, seats, {}, addressed=True)
    try:
        assert set(understand(text, table).hand.scores) <= set(seats)
    except Proposal as proposal:
        for reading in proposal.readings:
            assert table.read(str(reading.typed)).hand == reading.typed.hand
    except Refusal:
        pass


def test_an_unknown_sender_is_the_player_whom_a_whole_hand_leaves_out():
    table = Setting(TABLE.seats, Rules())
    assert brief(understand("ho chiuso io, Bruno 20 e Carla 15", table)) == "0 20 15"
    with pytest.raises(Unclear):
        understand("ho chiuso io, Bruno 20", table)


def test_an_unknown_sender_is_proposed_as_the_pair_left_out():
    table = Setting((Pair.of("Ida", "Luca"), Pair.of("Ugo", "Eva")), Rules())
    with pytest.raises(Proposal) as raised:
        understand("ho chiuso io, Ugo+Eva 20", table)
    assert raised.value.readings[0].typed.label == "Ida+Luca 0 · Ugo+Eva 20"


def test_a_capital_a_is_still_a_word_once_a_name_is_mended():
    table = Setting(("Nonna Rita", "Gigi", "Marta"), Rules())
    with pytest.raises(Proposal) as raised:
        understand("GIGI CHIUDE 5 A MARTA 9 A RITA", table)
    assert raised.value.readings[0].typed.label == "Nonna Rita 9 · Gigi 0 · Marta 5"


def test_a_pronoun_is_the_one_player_who_is_not_named():
    table = Setting(("Anna", "Bruno"), Rules(), me="Anna")
    assert understand("he went out, I had 24", table).label == "Anna 24 · Bruno 0"


def test_a_regular_pet_name_is_trusted_in_a_whole_hand():
    table = Setting(("Tommaso", "Victoria", "Nicholas"), Rules())
    assert (
        understand("tommi 0 vicky 16 nick 9", table).label == "Tommaso 0 · Victoria 16 · Nicholas 9"
    )


@pytest.mark.parametrize(
    "text", ["Anna chiude, Bruno 31 e sballa, Carla 8", "Anna 0, Bruno 31 so 109, Carla 8"]
)
def test_a_remark_on_a_total_is_passed_over_only_if_it_is_true(text):
    assert brief(understand(text, replace(TABLE, totals={"Bruno": 78}))) == "0 31 8"
    with pytest.raises(Unclear):
        understand(text, replace(TABLE, totals={"Bruno": 10}))


def test_a_card_is_not_dropped_with_the_remark_that_it_puts_someone_out():
    table = replace(TABLE, totals={"Bruno": 78})
    typed = understand("Anna closed, Bruno 31 plus a king so bust, Carla 8", table)
    assert brief(typed) == "0 41 8"
