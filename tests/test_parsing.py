"""The hand grammar. The tables of cases here are model-written."""

import contextlib
import cProfile
import json
import random
import re
from pathlib import Path

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from bot.i18n import LANGUAGES, LOCALES, translator_for
from bot.parsing import Setting, Unclear, WrongCount, find_player, looks_like_hand, read_score
from bot.parsing.proposer import understand
from bot.parsing.vocabulary import FOREIGN, meanings
from core.errors import Refusal, TwoClosers
from core.game.hand import CLOSED, SAT_OUT, UNOPENED, Score
from core.game.hand_validation import settled
from core.game.rules import Rules

RULES = Rules()
SEATS = ("Anna", "Bruno", "Carla")
CASES = json.loads((Path(__file__).parent / "cases/typing.json").read_text("utf-8"))
seeded = settings(derandomize=True, deadline=None, max_examples=60)


def read(text, seats=SEATS, me="Bruno", rules=RULES):
    return Setting(seats, rules, me=me).read(text)


def brief(text, seats=SEATS):
    """Each seat's score: c closed by name, u unopened, - sat out, _ not mentioned."""
    hand = read(text, seats).hand
    parts = []
    for player in seats:
        score = hand.scores.get(player)
        if score is None or not score.played:
            parts.append("-" if score else "_")
        elif player == hand.named_closer:
            parts.append(f"c{score.count or ''}")
        else:
            prefix = "u" if score.unopened else ""
            parts.append(prefix + ("" if score.count is None else str(score.count)))
    return " ".join([*parts, "x2"] if hand.in_hand else parts)


def asked(text, seats=SEATS, **options):
    with pytest.raises(Unclear) as raised:
        read(text, seats, **options)
    for language in LANGUAGES:
        assert translator_for(language).refusal(raised.value)
    return raised.value


@pytest.mark.parametrize("case", CASES, ids=lambda case: case["name"])
def test_shared_case(case):
    seats = case["say"][0].removeprefix("/new ").removesuffix(" free").split(", ")
    text = case["say"][1].removeprefix("/hand ")
    if case["expect"]["hands"]:
        points = settled(read(text, seats, None).hand, seats, RULES).points(RULES)
        assert dict.fromkeys(seats, 0) | points == case["expect"]["totals"]
    else:
        with pytest.raises(Refusal):
            settled(read(text, seats, None).hand, seats, RULES)


CLEAR = {
    "0 25 40": [
        "０ ２５ ４０",
        "0–25–40",
        "0 — 25 — 40",
        "0.25.40",
        "0 | 25 | 40",
        "ok allora 0, 25 e 40 😀",
        "- 0\n- 25\n- 40",
        "1. 0\n2. 25\n3. 40",
        "0pt 25pt 40pt",
        "0, K Q 5, 40",
        "0 +25 +40",
        "0 10+10+5 40",
        "zero venticinque quaranta",
        "0 25 40 :)",
        "zero twenty five forty",
        "zero, twenty-five, forty",
        "0️⃣ 2️⃣5️⃣ 4️⃣0️⃣",
        "Anna -> 0, Bruno → 25, Carla => 40",
        "• Anna: 0\n• Bruno: 25\n• Carla: 40",
        "1) Anna 0\n2) Bruno 25\n3) Carla 40",
        "- Anna 0\n- Bruno 25\n- Carla 40",
        "Anna (0) Bruno [25] Carla (40)",
        "A 0 B 25 C 40",
        "1) 0 25 40",
        "Anna-0 Bruno-25 Carla-40",
        "mano 1: Anna 0 Bruno 25pt Carla 40p",
        "Anna 0 🎉 Bruno 20, no scusa, 25 Carla 40 😭",
        "0 25 40 x1",
        "@anna 0 @bruno 25 @Carla 40",
        "Anna 0, io 25, Carla 40",
        "Anna +0 Bruno +25 Carla +40",
        "Anna 0, 25 a Bruno e 40 a Carla",
        "0 for Anna, 25 for Bruno and 40 for Carla",
        "Anna, 0, Bruno, 25, Carla, 40",
        "Anna 0 - Bruno 25 - Carla 40",
        "Anna\n0\nBruno\n25\nCarla\n40",
        "Anna 0 Bruno venti e cinque Carla 40",
        "Anna 0, Bruno’s got 25, Carla 40!!!",
        "\u200eAnna\u00a00 Bruno 25 Carla 40 ahahah",
    ],
    "0 25 40 x2": ["0 25 40x2", "0 25 40 chiuso in mano", "x2 0 25 40"],
    "_ 1 _": ["Bruno un punto", "Bruno 1"],
    "c 25 40": [
        "chiuso 25 40",
        "Anna went out, Bruno got 25, Carla has 40 pts",
        "ha vinto Anna 🎉 Bruno ha fatto 25 Carla resta con 40",
        "Anna chiude 25 Bruno 40 Carla",
        "Bruno 25 Carla 40 chiude Anna",
        "Bruno 25 ha chiuso Anna Carla 40",
        "Anna chiusa br 25 ca 40",
        "ha chiuso Anna e Bruno prende 25 e Carla 40",
        "Anna chiude con 0, Bruno 25, Carla 40",
        "Anna's out. Bruno was left with 25, Carla has 40 in her hand",
        "Anna 🏆 Bruno 25 Carla 40",
        "a chiuso Anna, a Bruno è rimasto un jolly e a Carla 40",
        "Anna chiude, ho fatto 25, Carla 40",
    ],
    "c 25 40 x2": [
        "chiude Anna in mano, Bruno 25, Carla 40",
        "Anna chiude di mano Bruno 25 Carla 40",
        "closed in hand 25 40",
        "Anna chiude x2 Bruno 25 Carla 40",
        "chiuso 25 40 (×2)",
        "ha chiuso in mano Anna, Bruno 25, Carla 40",
        "Anna closed Bruno 25 Carla 40, double",
    ],
    "c 100 100": [
        "ha chiuso Anna, Bruno e Carla 100",
        "Anna chiude, gli altri 100",
        "Anna won, Bruno & Carla 100",
        "Anna closed, everyone else a hundred",
        "Anna chiude, Bruno, Carla 100 a testa",
        "chiude Anna e Bruno e Carla cento",
        "Anna closed, 100 each for Bruno and Carla",
    ],
    "c u u": [
        "Anna closed, Bruno didn’t open, Carla never opened",
        "chiuso non aperto non aperto",
        "Anna chiude, gli altri non hanno aperto",
        "Anna chiude Bruno non e' sceso Carla not opened",
    ],
    "c 25 u": ["chiuso 25 non aperto", "Anna chiude, Bruno 25, non ha aperto Carla"],
    "0 u 40": ["0 unopened 40"],
    "0 u47 7": [
        "Anna 0 Bruno unopened 47 Carla 7",
        "0, unopened 47, 7",
        "Anna 0, Bruno 47, non ha aperto, Carla 7",
    ],
    "0 - 40": [
        "0 - 40",
        "0,-,40",
        "0 salta 40",
        "Anna 0 Bruno - Carla 40",
        "Anna 0, Bruno sits out, Carla 40",
        "Anna 0 Bruno non gioca Carla 40",
    ],
    "-65 25 40": ["-65 25 40", "−65 25 40", "Anna –65 Bruno 25 Carla 40"],
    "0 -25 40": ["0 -25 40"],
    "0 99999999999999999999 5": ["0 99999999999999999999 5"],
    "_ 25 _": [
        "25",
        "K Q 5",
        "k q 5",
        "venticinque",
        "twenty five",
        "10+10+5",
        "io ho 25",
        "I've got 25",
        "🃏",
        "Bruno KH QS 5D",
        "Bruno due re e un 5",
        "Bruno has a king, a queen and a 5",
        "Bruno re di cuori, donna di picche e cinque di fiori",
    ],
    "_ 20 _": ["Bruno two kings", "Bruno 2 donne", "due re", "Bruno two tens"],
    "_ 18 _": ["5♥ 6♥ 7♥", "Bruno 5, 6, 7", "Bruno 5,6,7", "Bruno A 7", "Bruno a+7"],
    "_ 26 _": ["bruno k a 5"],
    "_ 46 _": ["Bruno K A joker", "bruno k a joker"],
    "_ 105 _": ["Bruno one hundred and five", "Bruno cento cinque", "Bruno centocinque"],
    "_ c _": ["ho chiuso", "ho chiuso io", "I closed", "chiudo"],
    "_ u _": ["non ho aperto", "I didn't open"],
    "_ - _": ["Bruno -", "salto"],
}


@pytest.mark.parametrize(
    ("text", "expected"), [(text, hand) for hand, texts in CLEAR.items() for text in texts]
)
def test_a_clear_message_is_read_and_is_not_talk(text, expected):
    assert brief(text) == expected
    assert looks_like_hand(text, SEATS)


UNCLEAR = {
    "unknown": [
        "Anna non ha chiuso", "Bruno not 25", "Bruno 5 no 7", "Bruno 25 o 30", "Bruno 25?",
        "0 25 40 ❓", "0 25 40 ❌", "Bruno forse 25", "Bruno ~25", "Brunno 25", "Anna chuide",
        "Anna 0 Brunno 5 Carla 6", "Anna 0 Bruno 5 Carlo 6",
        "Bruno 25 totale", "@bruno92 5", "Bruno 5²", "0 25 40 x3", "0 x 40",
        "Anna è a 0, Bruno è a 20, Carla è a 44", "Anna is on 0, Bruno is on 20, Carla is on 44",
        "Anna left 191, Bruno left 0, Carla left 166", "punteggio Anna 0 Bruno 12 Carla 30",
        "Anna 0 Bruno €12 Carla €30", "Anna 0 Bruno >12 Carla <30", "Anna 0, Bruno è Carla 12",
    ],
    "hand-number": ["3) 0 25", "2. 0 25", "mano 3: 0 25 40", "terza mano Anna 0 Bruno 25 Carla 40"],
    "bad-number": ["0 2O 40", "Bruno 2.5", "2,5 40", "Bruno 1.000", "025 40 7", "Bruno 1I"],
    "unreadable": [
        "Bruno 25 40", "Bruno 2,5", "Bruno 10 - 5", "Bruno 5 -> 7", "Bruno 3+2=6", "Bruno 2 0",
        "Bruno 10 -5", "Bruno due sette", "0 10+5=15", "5 Bruno 7", "Anna Bruno 25 Carla 40",
        "Anna, Bruno 25", "Bruno K Q 5 Carla", "Bruno 25 e Carla", "Anna chiude 25", "+1",
        "Bruno salta 5", "Bruno 2 jolly", "Bruno assi", "0 25 x2 40", "Bruno K x2", "Bruno 10x2",
        "double 5", "Anna chiude, Bruno 25, in mano", "Bruno 10+", "0 25 40+", "0 25 40 in mano",
        "Anna 0 in mano Bruno 12 Carla 30", "Anna 0, Bruno resta 20, Carla resta 44",
        "Anna 0 Bruno twenty for Carla 8", "Anna one Bruno 20 Carla 15", "Bruno re e due 8",
        "Anna e a 0, Bruno e a 20, Carla e a 44", "Anna e Bruno chiudono", "lui 25",
    ],
    "twice": ["Bruno 25 Bruno 40", "io 5, Bruno 7"],
    "contradiction": ["Anna chiude in mano x1", "nobody closed, 5 25 40 x2"],
    "out": ["Anna out", "Anna out, Bruno 0, Carla 5", "Bruno 25 Carla 40, chiuso in mano"],
    "proposal": ["Bruno a 5", "Bruno 25 non ha aperto Carla 40"],
    "which-others": ["gli altri 100"],
    "wrong-count": ["0 25", "0 25 40 7", "zero venticinque", "0-25", "0, K Q"],
    "empty": ["", "ok", "-"],
}  # fmt: skip


@pytest.mark.parametrize(
    ("text", "key"), [(text, key) for key, texts in UNCLEAR.items() for text in texts]
)
def test_an_unclear_message_is_asked_about(text, key):
    assert asked(text).key == f"read-{key}"


@pytest.mark.parametrize(
    ("seats", "text", "expected"),
    [
        ("Anna,Bruno", "zero venti cinque", "0 25"),
        ("Anna,Bruno", "0 unopened 40", "0 u40"),
        ("Anna,Bruno", "0,5", "0 5"),
        ("Otto,Re,Sei", "Otto sei Re otto Sei re", "6 8 10"),
        ("Otto,Re,Marco", "ha chiuso Marco Otto 25 Re 5+re", "25 15 c"),
        ("E,A,K", "E 0, A e K 25", "0 25 25"),
        ("E,A,K", "0 K+A 5", "0 21 5"),
        ("Marco,Sergio,Chiara", "ma 0 se 5 ch 7", "0 5 7"),
        ("Zio Franco,Mary Jane", "Franco 5 MJ 0", "5 0"),
        ("Renato,Bruno", "Bruno re 5", "_ 15"),
        ("Harry,Bruno,Dario", "Bruno ha 5 da 7", "_ 5 7"),
        ("Mario,Mario2", "Mario25 Mario2 0", "25 0"),
        ("Mario2,Gian Luca", "mario 2 5 gianluca 0", "5 0"),
        ("X,Bruno", "X 2 Bruno 0", "2 0"),
        ("Nonna Ada,Rosa,Leo", "nonna 0 rosa 5 leo 7", "0 5 7"),
        ("Nonna Ada,Nonno Ugo,Leo", "chiude il nonno, poi Leo 7 e la nonna 5", "5 c 7"),
        ("Thomas,Oliver,Roberta", "Tom 0, Ollie 5, Roby 7", "0 5 7"),
        ("Lapo,Benedetta", "lapo 5 bene 0", "5 0"),
        ("Grandma Jo,Priya", "Gran's out, Priya 5", "c 5"),
        ("Anna,Bruno", "A 0, B 12 thanks", "0 12"),
        ("Anna,Bruno", "Anna... 0 Bruno... 12", "0 12"),
        ("Anna,Bruno", "punti: 0 a 19", "0 19"),
        ("A-B,A–B", "A–B 5 A-B 0", "0 5"),
    ],
)
def test_the_table_settles_a_collision(seats, text, expected):
    assert brief(text, seats.split(",")) == expected


@pytest.mark.parametrize(
    "text",
    ["nonna 20", "nonna 0, Ada 5, Leo 7", "nonna chiude, gli altri 20", "zia 0 Rosa 5 Leo 7"],
)
def test_a_word_of_kinship_is_asked_about_where_someone_else_may_be_meant(text):
    assert asked(text, ["Nonna Ada", "Rosa", "Leo"], me=None).key == "read-unknown"


def test_a_name_is_never_added_to_a_score():
    assert asked("Marco 5 Otto", ["Otto", "Marco"]).key == "read-unreadable"
    assert asked("Otto 5, Otto 7", ["Otto", "Marco"]).key == "read-twice"


def test_a_word_that_the_grammar_lacks_never_leaves_a_hand_to_store():
    hints = [word for word, (kind, _, _) in meanings().items() if kind in FOREIGN]
    words = [*hints, "è", "€", "?", ">", "%", "briscola", "darts", "totali", "xyzzy", "ŝ", "数"]
    hands = [text for hand, texts in CLEAR.items() if "_" not in hand for text in texts]
    dice, setting = random.Random(21), Setting(SEATS, RULES, me="Bruno")
    for word in words * 2:
        text = dice.choice(hands)
        # Between two phrases, since a word inside one may make another: "non ha (mai) aperto".
        at = dice.choice([0, *(token.end for token in setting.tokenize(text))])
        changed = f"{text[:at]} {word} {text[at:]}"
        spelt = [t for t in setting.tokenize(changed) if t.start <= at + 1 < t.end]
        if spelt[0].kind in FOREIGN or " " not in spelt[0].word:
            with pytest.raises(Refusal):
                setting.read(changed)


def test_the_last_words_may_waive_the_questions():
    assert read("0 25 400, anyway").anyway
    assert read("Anna 0 Bruno 25 Carla 40 x2 comunque").anyway
    typed = read("non ha chiuso nessuno: 12 25 40")
    assert (typed.nobody_closed, typed.anyway, read(str(typed))) == (True, False, typed)
    assert read("nobody closed").nobody_closed


def test_cards_that_were_named_are_kept_for_the_gate():
    assert [str(card) for card in read("Bruno 2 donne, 5♥ e 7").hand.scores["Bruno"].cards] == [
        "Q", "Q", "5♥",
    ]  # fmt: skip


def test_a_wrong_count_gives_the_order():
    question = asked("0 25 40 7")
    assert isinstance(question, WrongCount)
    assert question.given == 4
    assert "Anna, Bruno and Carla" in translator_for("en").refusal(question)


@pytest.mark.parametrize("text", ["25", "ho chiuso", "Anna 5 io 7"])
def test_an_unlinked_sender_is_told_how_to_link(text):
    assert "/sono" in translator_for("it").refusal(asked(text, me=None))


@pytest.mark.parametrize("text", ["Anna chiude, Bruno chiude", "chiude Anna, ho chiuso"])
def test_two_closers_are_refused(text):
    with pytest.raises(TwoClosers):
        read(text)


def test_sums_multipliers_and_other_players_are_reported():
    typed = Setting(SEATS, Rules(ace=1), others=["Dino"]).read("Dino K A 5, Anna 7")
    assert typed.hand.scores == {"Dino": Score(16), "Anna": Score(7)}
    assert typed.sums == {"Dino": "K+A+5"}
    assert [read(text).in_hand for text in ("0 5 7", "0 5 7 x1", "x2")] == [None, False, True]


@pytest.mark.parametrize(
    ("text", "score"),
    [
        ("25", Score(25)),
        ("K Q 5", Score(25)),
        ("venti", Score(20)),
        ("a", Score(11)),
        ("-5", Score(-5)),
        ("non ha aperto", UNOPENED),
        ("unopened 47", Score(47, unopened=True)),
        (" – ", SAT_OUT),
        ("salta", SAT_OUT),
        ("chiude", CLOSED),
    ],
)
def test_one_field(text, score):
    assert read_score(text, RULES) == score


@pytest.mark.parametrize("text", ["", "25 40", "boh", "tanti", "a 5", "25 x2", "chiude in mano"])
def test_an_unclear_field(text):
    with pytest.raises(Unclear) as raised:
        read_score(text, RULES)
    assert all(translator_for(language).refusal(raised.value) for language in LANGUAGES)


TALK = [
    "che sfortuna!", "brava Anna!", "sei un mito", "ci vediamo alle 9", "one more game?", "k", "😂",
    "grazie mille", "Anna sei grande", "Bruno sei un asso", "alle 21:30", "ciao a tutti", "ok",
    "who closed?", "Anna vince sempre lei", "back in 5 minutes", "Scala 40", "tocca a Bruno",
    "grazie a Bruno", "good one",
    "+1", "brava Anna!!! 49 punti", "Bruno non ha aperto il vino", "arrivo tra 10 minuti",
    "sei matta", "so close!", "Anna la regina!", "facciamo altre 2 o 3 partite", "", "Carla",
]  # fmt: skip
ATTEMPTS = [
    "0 2O 40", "Brunno 25", "Zeno 25", "Anna 0 Bruno 25 Zeno 40", "0 25", "25?",
    "Bruno 25 o 30", "0 2.5 40", "ana 0 brno 25 crla 40", "Bruno 2O",
]  # fmt: skip


@pytest.mark.parametrize("text", TALK + ATTEMPTS)
def test_talk_is_told_from_an_attempt(text):
    assert looks_like_hand(text, SEATS) == (text in ATTEMPTS)


def test_finding_one_player():
    names = ["Niccolò", "Marco", "Marta", "Mar", "🦊", "@everyone"]
    typed = ["NICCOLO", "ni", "@marco", "mar", "🦊", "@everyone"]
    assert [find_player(t, names) for t in typed] == [names[i] for i in (0, 0, 1, 3, 4, 5)]


@pytest.mark.parametrize(
    ("text", "choices"),
    [("ma", ["Marco", "Marta"]), ("Lucca", ["Luca"]), ("l", ["Luca"]), ("Zeno", [])],
)
def test_a_doubtful_player_is_asked_about(text, choices):
    with pytest.raises(Unclear) as raised:
        find_player(text, ["Marco", "Marta", "Luca"])
    assert raised.value.choices == tuple((name, name) for name in choices)
    assert all(translator_for(language).refusal(raised.value) for language in LANGUAGES)


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_question_is_worded(language):
    source = "".join(p.read_text("utf-8") for p in LOCALES.parents[1].glob("parsing/*.py"))
    keys = set(re.findall(r'"(read-[a-z-]+)"', source))
    wording = (LOCALES / language / "reading.ftl").read_text("utf-8")
    assert keys == set(re.findall(r"(?m)^(read-[a-z-]+) =", wording))
    facts = dict.fromkeys(
        ("word", "player", "players", "order", "given", "wanted", "reading", "names", "count"), 1
    )
    assert all(translator_for(language)(key, **facts) for key in keys)


NAMES = [
    *SEATS, "Anna Maria", "Niccolò", "D'Amico", "Mario2", "🦊", "a_i*", "<b>&", "@everyone", "=1+1",
    "שרה", "李明", "민수", "प्रिया", "Otto", "Asso", "Re", "Sei", "E", "A", "K", "2Pac",
]  # fmt: skip
FORMS = [
    *((str(n), Score(n)) for n in (0, 2, 7, 10, 25, 100, 166)),
    *((text, Score(25)) for text in ("venticinque", "twenty-five", "10+10+5", "Q+J+5", "jolly")),
    *((text, UNOPENED) for text in ("non ha aperto", "didn't open")),
    *((text, SAT_OUT) for text in ("salta", "sat out")),
]
tables = st.lists(st.sampled_from(NAMES), min_size=2, max_size=12, unique=True)


@seeded
@given(tables, st.data())
def test_any_hand_in_any_form_reads_back(seats, data):
    def one_of(*options):
        return data.draw(st.sampled_from(options))

    forms = {seat: one_of(*FORMS) for seat in seats}
    layout = one_of("{1}", "{0} {1}", "{0}: {1}", "{0} → {1}", "{1} {0}")
    order = seats if layout == "{1}" else data.draw(st.permutations(seats))
    parts = [layout.format(one_of(seat, seat.upper()), forms[seat][0]) for seat in order]
    doubled = one_of("", " x2")
    text = one_of(", ", "; ", "\n", " / ").join(parts) + one_of(", ", "\n") + doubled
    cards = [form in ("2", "7", "10", "jolly", "Q+J+5", "10+10+5") for form, _ in forms.values()]
    assume(layout != "{1}" or not all(cards))  # Cards alone are the sender's.
    hand = read(text, seats).hand
    assert hand.scores == {seat: score for seat, (_, score) in forms.items()}
    assert hand.in_hand == bool(doubled)


PIECES = [
    *NAMES, *(text for text, _ in FORMS), *",.;-+?=()x*\n", "mar", "an", "Brunno", "chiude", "a",
    "in mano", "e", "o", "meno", "x2", "io", "ho", "gli altri", "due", "re", "assi", "venti", "♥",
    "each", "-5", "ha", "un",
]  # fmt: skip
soup = st.builds(
    str.join, st.sampled_from([" ", ""]), st.lists(st.sampled_from(PIECES), max_size=9)
)


@seeded
@given(tables, soup | st.text(), st.booleans())
def test_any_text_is_read_or_refused_and_choices_lead_somewhere(seats, text, linked):
    assert looks_like_hand(text, seats) in (True, False)
    for attempt in (lambda: read_score(text, RULES), lambda: find_player(text, seats)):
        try:
            assert attempt() is not None
        except Unclear as question:
            assert translator_for("en").refusal(question)
    follow(text, seats, seats[0] if linked else None, ())


def follow(text, seats, me, seen):
    assert text not in seen
    assert len(seen) < 12
    try:
        assert set(read(text, seats, me).hand.scores) <= set(seats)
    except Unclear as question:
        assert all(translator_for(language).refusal(question) for language in LANGUAGES)
        for _, rewritten in question.choices[:1] if seen else question.choices:
            follow(rewritten, seats, me, (*seen, text))
    except TwoClosers as refusal:
        assert refusal.player != refusal.other


@pytest.mark.parametrize(
    "piece",
    [
        "9",
        "1 ",
        "- 5 ",
        "K+",
        "otto ",
        "Otto e ",
        "venti due ",
        "a ",
        "😀",
        "ﷺ",
        "x",
        "8 assi ",
        "unopened 5 ",
        "Anna 5, 5, 5, 5, 5, 5, 5 Otto ",
    ],
)
@pytest.mark.parametrize("length", [100, 2000])
def test_long_input_takes_bounded_work(piece, length):
    text = (piece * length)[:length]
    with cProfile.Profile() as profile, contextlib.suppress(Refusal):
        looks_like_hand(text, SEATS)
        understand(text, Setting([*SEATS, "Otto", "E"], RULES))
    # Calls, unlike seconds, are the same on a busy machine.
    assert sum(entry.callcount for entry in profile.getstats()) < 3_000_000
