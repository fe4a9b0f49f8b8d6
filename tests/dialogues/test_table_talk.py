"""What the board, the pad, the help and the win say to the people at the table."""

import pytest

from bot.app.wiring import features
from bot.render.columns import WIDTH, table
from tests.dialogues.test_taps import give, open_pad


async def test_the_board_says_who_leads(chat):
    assert "lead" not in await chat.say("/new Anna Bruno Carla")
    assert "Bruno leads" in await chat.say("/hand 9 0 9")
    assert "Anna and Bruno lead" in await chat.say("/hand 0 9 5")


def test_names_stay_on_the_left_and_distinct():
    names = [f"Maria Grazia {middle} De Santis" for middle in ("Pia", "Ida", "Ada")]
    for some in (names, ["🦊 Anna", "李小龙", "Zoë"], ["x" * 20 + c + "x" * 20 for c in "abc"]):
        lines = table([[name, "+100", "100", "FUORI"] for name in some]).lines
        assert [line[0] for line in lines] == [name[0] for name in some]
        assert len(set(lines)) == 3
        assert max(map(len, lines)) <= WIDTH


@pytest.mark.every_platform
async def test_backspace_takes_back_one_answer_at_a_time(chat):
    await chat.say("/new Anna Bruno Carla Dino")
    await open_pad(chat)
    await chat.press("Anna")
    await give(chat, 25, 30)
    assert "How many for Carla" in await chat.press("⌫")
    assert "Bruno: 25" in chat.heard
    assert "Who closed?" in await chat.press("⌫", "⌫")
    await chat.press("Bruno", "Cards", "K", "9", "⌫", "Done")
    await give(chat, 3, 4)
    assert chat.hands == [{"Anna": 10, "Bruno": 0, "Carla": 3, "Dino": 4}]
    await chat.press("Correct hand 1", "Dino")
    await give(chat, 5)
    assert chat.totals["Dino"] == 5


async def test_the_win_has_the_evenings_tally_a_comeback_and_a_record(chat):
    await chat.say("/new Anna Bruno", "/hand 60 0", "/hand 0 101")
    assert "Anna was 60 points behind" in chat.heard
    assert "Wins tonight: Anna 1" in chat.heard
    assert "record" not in await chat.say("/rematch", "/hand 0 102")
    assert "A record: 3 wins in a row for Anna" in await chat.say("/rematch", "/hand 0 103")
    assert "Wins tonight: Anna 3 · Bruno 1" in await chat.say("/rematch", "/hand 104 0")


async def test_a_refusal_to_re_enter_is_about_whoever_asked(group):
    await group.say("/new Anna Bruno Carla Zeno")
    await group.say("/me Carla", by="Carla")
    await group.say("/hand 0 5 101 5", "/decline Carla", "/hand 0 5 101", "/decline Zeno")
    assert "Carla" in await group.say("/reenter", by="Carla")
    assert "Zeno" not in group.heard


async def test_examples_use_the_tables_own_names(chat):
    await chat.say("/new Pia Ugo Ada Leo", "/hand 0 4 2 3")
    for line in ("/help", "/help fix", "/help typing", "/fix oops"):
        heard = await chat.say(line)
        assert "Bruno" not in heard
        assert "Ugo" in heard or "0 25 40 12" in heard


async def test_the_help_is_short_and_every_command_has_an_example(terminal):
    assert len((await terminal.say("/help")).splitlines()) <= 12
    for command in features().commands:
        assert f"Example: /{command.name}" in await terminal.say(f"/help /{command.name}")


@pytest.mark.every_platform
async def test_the_rules_put_presets_on_buttons_and_melds_one_tap_further(group):
    heard = await group.say("/new Anna Bruno", "/rules")
    assert heard.index("Out at 101") < heard.index("Unopened") < heard.index("A joker costs")
    assert "Runs of" not in heard
    assert "Runs of 3" in await group.press("Opening and melds")
    await group.say("/rules")
    await group.press("Free play")
    assert group.game["rules"]["limit"] == "off"


async def test_a_day_with_many_winners_tallies_the_first_dozen(terminal):
    for number in range(13):
        await terminal.say(f"/new Winner{number}x Loser reentry=0", "/hand 0 104")
    tally = next(line for line in terminal.heard.splitlines() if "Wins tonight" in line)
    assert tally.count("Winner") == 12
    assert tally.endswith(" · …")
