"""Proposals, nicknames, requests and corrections. On Discord, plain words follow /hand."""

from datetime import timedelta

import pytest

NEW = "/new Anna Bruno Carla"
TWO_HANDS = [NEW, "/hand 0 25 12", "/hand 10 30 0"]
CARLA_OUT = [NEW, "/hand 0 25 101"]


async def test_a_likely_hand_is_stored_by_one_tap(chat):
    heard = await chat.say(NEW, "Bruno sgancia 25 Carla 12")
    assert "Anna 0 · Bruno 25 · Carla 12" in heard
    assert chat.hands == []
    await chat.press("✓")
    assert chat.hands == [{"Anna": 0, "Bruno": 25, "Carla": 12}]


async def test_a_proposal_keeps_the_doubling(chat):
    assert "×2" in await chat.say(NEW, "Anna in mano, Bruno 17, Carla 25")
    await chat.press("×2")
    assert chat.totals == {"Anna": 0, "Bruno": 34, "Carla": 50}


async def test_what_was_understood_is_proposed_and_the_rest_asked_for(chat):
    heard = await chat.say(NEW, "Anna chiude, Bruno 25, Carla boh")
    assert "I skipped: “boh”" in heard
    assert "Still missing: Carla" in await chat.press("✓")
    await chat.say("Carla 12")
    assert chat.hands == [{"Anna": 0, "Bruno": 25, "Carla": 12}]


async def test_an_unreadable_score_does_not_let_an_earlier_one_stand(chat):
    await chat.say(NEW, "Carla 5", "Anna chiude, Bruno 25, Carla boh")
    assert chat.hands == []


@pytest.mark.every_platform
async def test_a_nickname_is_asked_about_learned_shown_and_dropped(chat):
    heard = await chat.say("/new Anna Giuseppe Carla", "Anna 0 Peppe 25 Carla 12")
    assert "Who is Peppe?" in heard
    assert (chat.labels, chat.hands) == (["Giuseppe", "No"], [])
    assert "From now on Peppe is Giuseppe" in await chat.press("Giuseppe")
    await chat.restart()
    await chat.say("peppe chiude, Anna 5, Carla 2")
    assert chat.totals == {"Anna": 5, "Giuseppe": 25, "Carla": 14}
    assert "Also called: Peppe" in await chat.say("/stats Giuseppe")
    await chat.press("Forget “Peppe”")
    assert "Who is Peppe?" in await chat.say("Anna 0 Peppe 5 Carla 1")


async def test_every_unnamed_player_may_be_the_unknown_name(chat):
    await chat.say("/new Anna Giuseppe Carla Dino", "Anna 0 Peppe 25 Carla 12")
    assert chat.labels == ["Giuseppe", "Dino", "No"]
    assert "Still missing: Giuseppe" in await chat.press("Dino")


async def test_another_players_name_is_not_learned_as_a_nickname(terminal):
    await terminal.say("/new Zeno Anna", "0 101", NEW, "Anna 0 Zeno 25 Carla 12")
    assert "From now on" not in await terminal.press("Bruno")
    assert terminal.totals["Bruno"] == 25


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("chi sta vincendo?", "After 2 hands"),
        ("clasifica", "After 2 hands"),
        ("how many points does Bruno have", "Bruno has 55, with 46 to go"),
        ("whose deal is it", "Carla deals"),
        ("fammi vedere tutte le mani", "not finished"),
        ("quanto valgono gli assi?", "11 points"),
        ("how does this work", "/undo"),
    ],
)
async def test_a_question_is_answered_at_once(chat, question, answer):
    assert answer in await chat.say(*TWO_HANDS, question)


@pytest.mark.parametrize(
    ("opening", "words", "button", "news"),
    [
        (TWO_HANDS, "annulla l'ultima mano", "Undo", "Undone: hand 2"),
        (TWO_HANDS, "cancella la prima mano", "Delete hand 1", "Hand 1 deleted"),
        ([*CARLA_OUT, "/decline"], "delete the last hand", "Delete hand 1", "Hand 1 deleted"),
        (CARLA_OUT, "Carla vuole rientrare", "Carla re-enters", "Carla re-enters at 25"),
        (CARLA_OUT, "Carla isn't coming back", "Carla stays out", "Carla stays out"),
        (TWO_HANDS, "è arrivato Zio Pino, gioca anche lui", "Zio Pino joins", "Zio Pino joins at"),
        (TWO_HANDS, "Bruno se ne va", "Bruno leaves", "Bruno leaves the game"),
        (TWO_HANDS, "Anna fa le carte", "Anna deals", "Anna deals"),
        ([NEW], "new game with Will and May", "New game: Will and May", "New game: Will and May"),
        ([NEW, "/hand 0 5 6", "/end"], "facciamone un'altra", "Rematch", "New game"),
    ],
)
async def test_a_change_is_offered_as_one_button(chat, opening, words, button, news):
    await chat.say(*opening)
    before = chat.games
    await chat.say(words)
    assert (chat.labels[0], chat.games) == (button, before)
    assert news in await chat.press(button)


async def test_with_no_match_a_private_chat_is_offered_the_basics(terminal):
    for words in ("buonanotte a tutti", "non annullare", "the bill was 45"):
        await terminal.say("/new Will Bill", "0 5", words)
        assert terminal.labels == ["Standings", "Undo", "Help"]
        assert "After 1 hand" in await terminal.press("Standings")
        await terminal.say("/cancel")


async def test_talk_in_a_group_gets_silence(tg):
    await tg.say("/new Anna Bill Carla", "/hand 0 25 12")
    for talk in (
        "the bill was 45",
        "chi vuole un caffè?",
        "Anna arriva tra 10 minuti",
        "se chiude Anna, Bill 40 e Carla 20 siamo pari",
        "beers: Anna 2, Bill 1, Carla 3",
        "Carla era in ritardo di 10 minuti",
        "che bella partita, complimenti a tutti",
    ):
        assert not await tg.say(talk), talk


async def test_a_near_miss_command_offers_the_right_one(tg):
    await tg.say(*CARLA_OUT, "/rientra Carla")
    assert tg.labels[0] == "/rientro Carla"
    assert "Carla re-enters" in await tg.press("/rientro Carla")


async def test_a_correction_is_never_a_new_hand(chat):
    await chat.say(*TWO_HANDS, "ho sbagliato, Bruno aveva 35")
    assert chat.labels == ["Correct hand 2", "No"]
    await chat.press("Correct hand 2")
    assert [hand["Bruno"] for hand in chat.hands] == [25, 35]
    await chat.say("/fix Bruno 36", "nella prima mano Bruno aveva 20 non 25")
    await chat.press("Correct hand 1")
    assert [hand["Bruno"] for hand in chat.hands] == [20, 36]


async def test_a_correction_after_the_end_reaches_the_last_hand(chat):
    await chat.say("/new Anna Bruno", "/hand 0 101", "sorry, Bruno had 11")
    await chat.press("Correct hand 1")
    assert chat.game["status"] == "playing"


async def test_a_correction_of_the_draft_changes_the_draft(chat):
    await chat.say(*TWO_HANDS, "/hand Bruno 5", "no scusa Bruno 6")
    await chat.press("✓")
    await chat.say("/hand Anna 0 Carla 2")
    assert [hand["Bruno"] for hand in chat.hands] == [25, 30, 6]


async def test_what_someone_had_may_be_a_correction(terminal):
    await terminal.say(*TWO_HANDS, "Bruno aveva 35")
    heard = await terminal.press("Correct hand 2")
    assert terminal.totals["Bruno"] == 60
    assert "so far" not in heard


@pytest.mark.parametrize(
    ("button", "counts"), [("Correct hand 2", [25, 35]), ("It is hand 3", [25, 30])]
)
async def test_a_late_count_may_be_for_either_hand(tg, button, counts):
    await tg.say(*TWO_HANDS)
    await tg.say("/me Bruno", "/standings", "35", by="Bruno")
    assert tg.labels == ["Correct hand 2", "It is hand 3", "No"]
    heard = await tg.press(button, by="Bruno")
    assert [hand["Bruno"] for hand in tg.hands] == counts
    assert ("Hand 3, so far" in heard) == (button == "It is hand 3")


@pytest.mark.parametrize(
    ("minutes", "line", "by"),
    [(10, "35", "Bruno"), (0, "/hand Bruno 35", "Bruno"), (0, "Bruno 35", "Zeno")],
)
async def test_any_other_lone_count_starts_the_next_hand(tg, minutes, line, by):
    await tg.say(*TWO_HANDS)
    await tg.say("/me Bruno", "/standings", by="Bruno")
    tg.ahead = timedelta(minutes=minutes)
    assert "Hand 3, so far" in await tg.say(line, by=by)


@pytest.mark.parametrize("kind", ["voice", "photo"])
async def test_a_voice_note_or_a_photo_is_told_what_works(tg, kind):
    await tg.say(NEW)
    fake, user = tg.fake, tg.user("Anna")
    board = fake.messages[tg.id][-1]
    assert "microphone" in await tg.after(fake.send_media, tg.id, user, kind, reply_to=board)
    assert "microphone" in await tg.after(fake.send_media, user.id, user, kind)
    fake.privacy = False
    assert not await tg.after(fake.send_media, tg.id, user, kind)


async def test_a_late_count_after_the_last_hand_offers_to_correct_it(tg):
    await tg.say("/new Anna Bruno", "/hand 0 110", "Bruno 90")
    assert (tg.labels, tg.totals["Bruno"]) == (["Correct hand 1", "No"], 110)
    await tg.press("Correct hand 1")
    await tg.say("/hand 5 0")
    assert tg.totals == {"Anna": 5, "Bruno": 90}


async def test_a_count_long_after_the_last_hand_is_no_correction(tg):
    await tg.say("/new Anna Bruno", "/hand 0 110")
    tg.ahead = timedelta(minutes=10)
    assert "over" in await tg.say("Bruno 90")
    assert "Correct hand 1" not in tg.labels


PAIRS = "/new Ida+Giuseppe Mara+Nino"


async def test_a_nickname_in_a_pair_is_the_members(terminal):
    assert "Who is Peppe?" in await terminal.say(PAIRS, "Mara chiude, Ida 10, Peppe 25")
    assert "Peppe is Giuseppe" in await terminal.press("Giuseppe")
    await terminal.say("Peppe chiude, Mara 5, Nino 7")
    assert terminal.totals == {"Ida+Giuseppe": 35, "Mara+Nino": 12}


async def test_a_request_may_name_one_of_a_pair(terminal):
    await terminal.say(PAIRS, "/hand 0 37")
    assert "37" in await terminal.say("how many points does Nino have?")
    await terminal.say("rematch")
    await terminal.press(terminal.keys[0])
    assert terminal.totals == {"Ida+Giuseppe": 0, "Mara+Nino": 0}


@pytest.mark.parametrize(
    ("step", "asked", "named"),
    [
        ("/fix 1 Bruno 30", "undo the correction", "Undo the correction"),
        ("/fix 1 Bruno 30", "undo my last change", "Undo the correction"),
        ("/fix 1 Bruno 30", "annulla l'ultima mossa", "Undo the correction"),
        ("/join Dino", "undo Dino joining", "Dino"),
        ("/rename Bruno Beppe", "undo the rename", "renaming"),
        ("/rules limit=201", "undo the rule change", "rules"),
        ("/hand Bruno 7", "undo the last hand", "half-entered"),
    ],
)
async def test_a_request_to_undo_names_the_step_and_takes_back_no_other(tg, step, asked, named):
    await tg.say("/new Anna Bruno Carla", "0 25 40", "9 0 8")
    before = tg.totals
    assert named in await tg.say(step, asked)
    await tg.press("Undo")
    assert tg.totals == before


@pytest.mark.parametrize("asked", ["cancel the game", "annulla la partita"])
async def test_a_request_to_cancel_the_game_is_offered(tg, asked):
    await tg.say("/new Anna Bruno", "0 25", asked)
    assert tg.game["status"] == "playing"
    await tg.press("Discard this game")
    assert tg.game["status"] == "abandoned"


@pytest.mark.parametrize("typed", ["O 25 40", "o 25 4O"])
async def test_a_letter_for_a_zero_is_proposed(tg, typed):
    assert "Anna 0 · Bruno 25 · Carla 40" in await tg.say("/new Anna Bruno Carla", typed)
    assert not tg.hands


@pytest.mark.parametrize("said", ["I had 14 not 12", "avevo 14 non 12"])
async def test_i_had_is_about_the_sender_whoever_has_the_quoted_count(tg, said):
    await tg.say("/new Anna Bruno Carla", "0 17 12")
    await tg.say("/me Bruno", said, by="Bruno")
    await tg.press("Correct hand 1")
    assert tg.hands == [{"Anna": 0, "Bruno": 14, "Carla": 12}]


async def test_a_request_to_undo_names_a_draft_that_has_no_score_yet(tg):
    await tg.say("/new Anna Bruno", "0 25")
    await tg.press("Next hand", "Closed in hand")
    assert "half-entered" in await tg.say("undo that")
    await tg.press("Undo")
    assert tg.hands == [{"Anna": 0, "Bruno": 25}]
