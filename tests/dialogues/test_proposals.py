"""What the grammar does not read is proposed, or is talk. The cases are model-written."""

import pytest

OPENING = ["/new Anna Bruno Carla limit=201", "/hand 0 12 30", "/hand 10 0 5"]
TOTALS = {"Anna": 10, "Bruno": 12, "Carla": 35}


async def test_a_text_outside_the_grammar_stores_nothing(terminal):
    await terminal.say(*OPENING)
    for text in (
        "Anna è a 10, Bruno è a 12, Carla è a 35",
        "Anna è a 0, Bruno è a 20, Carla è a 44",
        "Anna is on 0, Bruno is on 20, Carla is on 44",
        "Anna left 191, Bruno left 189, Carla left 166",
        "Anna 0 Bruno €12 Carla €30",
        "Anna 0 Bruno >12 Carla <30",
        "Anna won, Bruno 12, Carla 30. Darts I mean.",
        "Anna ha chiuso, Bruno 12, Carla 30. Questo a briscola",
        "Anna closed, Carla 5, Bruno wasn't playing well",
    ):
        await terminal.say(text)
        assert terminal.totals == TOTALS, text
    await terminal.say("Anna 0 in mano Bruno 12 Carla 30")
    await terminal.press("×2")
    assert terminal.totals == {"Anna": 10, "Bruno": 36, "Carla": 95}


async def test_talk_gets_no_offer_and_is_nobodys_count(tg):
    await tg.say(*OPENING, "/me Bruno")
    for talk in (
        "+1",
        "arrivo tra 10 minuti",
        "brava Anna!!! 49 punti 👏",
        "brava nonna!!! 49 punti",
        "Bruno non ha aperto il vino",
    ):
        assert not await tg.say(talk), talk


@pytest.mark.every_platform
async def test_a_proposal_shows_the_hand_the_totals_and_what_it_skipped(chat):
    heard = await chat.say(*OPENING, "Anna ha chiuso, Bruno 12, Carla 30. Questo a briscola")
    assert "Add this as hand 3?" in heard
    assert "Totals would be: Anna 10, Bruno 24, Carla 65" in heard
    assert "I skipped: “Questo a briscola”" in heard
    assert chat.labels == ["✓", "No"]
    await chat.press("No")
    assert chat.totals == TOTALS


async def test_proposals_are_removed_when_the_game_moves_on(tg):
    await tg.say(*OPENING, "Anna chiude, Bruno sgancia 7, Carla 8", "Anna 0 Peppe 7 Carla 9")
    assert sum("hand 3?" in message.text for message in await tg.tidied()) == 2
    await tg.say("/hand 0 4 5")
    assert not any("hand 3?" in message.text for message in await tg.tidied())


async def test_a_word_of_kinship_is_certain_only_for_whoever_taught_it(group):
    await group.say("/new Anna Rosa Ida")
    await group.say("mamma chiude, Anna 5, Ida 7", by="Anna")
    assert "when you say mamma, that is Rosa" in await group.press("Rosa", by="Anna")
    await group.say("mamma chiude, Anna 6, Ida 8", by="Anna")
    assert "Who is mamma?" in await group.say("mamma chiude, Anna 9, Rosa 4", by="Bruno")
    await group.press("Ida", by="Bruno")
    await group.say("mamma chiude, Anna 2, Ida 3", by="Anna")
    assert group.totals == {"Anna": 22, "Rosa": 4, "Ida": 18}


async def test_a_player_who_is_out_is_still_known_by_a_short_name(terminal):
    await terminal.say("/new Anna, Bruno, Zio Franco", "0 20 101")
    assert "Zio Franco re-enters" in await terminal.say("/rientro Franco")


@pytest.mark.parametrize(("hand", "totals"), [("0 5 7", [0, 10, 14]), ("5 0 7", [5, 0, 7])])
async def test_a_whole_hand_keeps_a_close_in_hand_by_the_same_closer(terminal, hand, totals):
    await terminal.say("/new Anna Bruno Carla", "Anna closed in hand", hand)
    assert list(terminal.totals.values()) == totals


async def test_a_close_in_hand_just_after_its_closers_hand_may_be_that_hands(terminal):
    await terminal.say("/new Anna Bruno Carla", "0 5 7", "Anna closed that one in hand")
    assert list(terminal.totals.values()) == [0, 5, 7]
    await terminal.say("#1")
    assert (list(terminal.totals.values()), len(terminal.hands)) == ([0, 10, 14], 1)
