"""/count and /open. The cases are model-written."""

import json
import re
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features import referee
from bot.i18n import LANGUAGES, LOCALES, Refused, translator_for
from bot.parsing.cards import read_cards
from core.game.melds import Flaw
from core.game.rules import Rules


def check_melds(text, rules, say):
    return referee.meld_lines(read_cards(text, say.language), rules, say)


def count_cards(text, rules, say):
    groups = read_cards(text, say.language, suits=False)
    return referee.count_lines([card for group in groups for card in group], rules, say)


CASES = json.loads((Path(__file__).parent / "cases/melds.json").read_text("utf-8"))


def check(text, language="en", **rules):
    return check_melds(text, Rules(**rules), translator_for(language))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("case", CASES, ids=lambda case: case["cards"])
def test_shared_case(case, language):
    rules = Rules().with_options(dict(o.split("=") for o in case.get("rules", "").split()))
    lines = check_melds(case["cards"], rules, translator_for(language))
    assert any(line.startswith("❌") for line in lines) != case["valid"]
    if case["valid"]:
        assert re.match(rf"Totale? {case['points']}:", lines[-1])
        assert lines[-1].endswith(("you can open!", "puoi aprire!")) == case["opens"]


def test_each_meld_gets_its_verdict():
    assert check("K♥ K♠ K♦; 2♣ joker 4♣\nK♠ A♠ 2♠") == [
        "✅ K♥ K♠ K♦: a set, 30 points",
        "✅ 2♣ 🃏 4♣: a run, 9 points",
        "🃏 = 3♣",
        "❌ K♠ A♠ 2♠: not a valid meld",
        "The ace goes below the 2 or above the king, never between them.",
        "Total 39: not enough to open, 1 short of 40.",
    ]


def test_a_whole_hand_is_searched():
    assert check("KC 5F KP 9Q 6F KQ 7F 2C", "it") == [
        "Il meglio che puoi calare:",
        "✅ K♥ K♠ K♦: tris, 30 punti",
        "✅ 5♣ 6♣ 7♣: scala, 18 punti",
        "In mano: 9♦ 2♥",
        "Totale 48: puoi aprire!",
    ]


def test_cards_that_hold_no_meld_are_told_why():
    assert check("3♥ 4♥ joker", meldjokers=0)[1:] == [
        "The house rules allow no jokers in a meld.",
        "Nothing to open with.",
    ]


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Q♣️ K♣️ A♣️", "en"),
        ("Q♧K♧A♧", "it"),
        ("qc KC aC", "en"),
        ("Q C K C A C", "en"),
        ("QF KF 1F", "it"),
        ("queen of clubs, king of clubs and ace of clubs", "it"),
        ("ho donna di fiori, re di fiori, asso di fiori?", "en"),
    ],
)
def test_suits_are_signs_words_or_the_languages_letters(text, language):
    assert check(text, language)[0].startswith("✅ Q♣ K♣ A♣:")


def test_missing_suits_are_assumed_aloud():
    lines = check("three kings, 5 6 7♥")
    assert lines[1::2] == ["I assumed the suits all differ.", "I assumed they are all one suit."]


def test_counting_shows_the_sum():
    assert count_cards("K A joker 7", Rules(), translator_for("en")) == [
        "K A 🃏 7",
        "10 + 11 + 25 + 7 = 53",
        "4 cards: 53 points.",
    ]
    assert count_cards("un asso", Rules(ace=1), translator_for("it")) == [
        "A",
        "Una carta: 1 punto.",
    ]
    assert count_cards("due re, 5H e J♠", Rules(), translator_for("it"))[-1] == "4 carte: 35 punti."


@pytest.mark.parametrize(
    ("referee", "text", "key"),
    [
        (count_cards, "", "count-what"),
        (count_cards, "K 25", "not-a-card"),
        (count_cards, "K -5", "not-a-card"),
        (count_cards, "K " * 57, "too-many-cards"),
        (check_melds, " , ", "open-what"),
        (check_melds, "K♥ banana", "not-a-card"),
        (check_melds, "♥K ♠K ♦K", "stray-suit"),
        (check_melds, "KC KF KP", "suit-letters"),
        (check_melds, "K 5 " * 8, "too-many-to-search"),
    ],
)
def test_bad_input_is_refused(referee, text, key):
    with pytest.raises(Refused) as raised:
        referee(text, Rules(), translator_for("en"))
    assert raised.value.key == f"referee-{key}"
    assert all(translator_for(language).refusal(raised.value) for language in LANGUAGES)


def test_both_languages_word_everything():
    en, it = (
        set(
            re.findall(r"(?m)^([a-z-]+) =", (LOCALES / language / "referee.ftl").read_text("utf-8"))
        )
        for language in LANGUAGES
    )
    assert en == it >= {f"referee-flaw-{flaw.value}" for flaw in Flaw}
    names = "word limit cards points size missing needed jokers largest shortest"
    for number in (1, 2):
        facts = dict.fromkeys(names.split(), number)
        assert all(translator_for(language)(key, **facts) for language in LANGUAGES for key in en)


pieces = st.sampled_from([*"AKQJ23♥♠hcq,🃏", "10", "due", "re", "assi", "di cuori", " ", " "])


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.lists(pieces, max_size=20).map("".join) | st.text(), st.sampled_from(LANGUAGES))
def test_any_text_is_answered_or_refused(text, language):
    words = translator_for(language)
    for answer in (count_cards, check_melds):
        try:
            assert all(answer(text, Rules(), words))
        except Refused as refusal:
            assert words.refusal(refusal)
