"""No sequence of commands and taps from a mere member spoils anything, or loses a hand."""

import random
from datetime import timedelta

import pytest

from core.game import journal

REGULARS = ["Anna", "Bruno", "Carla", "Dino"]
ENTER = f"/tournament {' '.join(REGULARS)} seats=2"
SHEET = b"Anna,Dino\n0,25\n9,0\n"
# Each is sent once, in a random order. `{at}` is one of the tables, and `{game}` any game.
LINES = [
    *["/undo {at}", "/undo", "/redo {at}", "/hand 0 {n} {at}", "/hand {n} 0 {at}"] * 3,
    *["/end {at}", "/end round {at}", "/cancel {at}", "/cancel {game}", "/rematch {at}"],
    *["/new {one} {other} {at}", "/new Zeno Ugo", "/new Zeno {one} date={date}", "/new"],
    *["/fix 1 {n} 0 {at}", "/fix 1 delete {at}", "/fix game={game} 1 {n} 0", "/fix {at}"],
    *["/fix game={game} 1 {one} +5", "we forgot a hand {at}", "/note spoilt {at}", "/screen"],
    *["{n} penalty for {one} {at}", "swap {one} and {other} in hand 1 {at}", "/tournament list"],
    *["/join Zeno {at}", "/leave {one} {at}", "/swap {one} Zeno {at}", "/seats {other} {one} {at}"],
    *["/rules limit=51 {at}", "/rules hands=1", "/sheet {game}", "/history", "/settle paid all"],
    *["/rename {one} Zeno", "/rename {one} {other}", "/rename Zeno {one}", "/players", "/privacy"],
    *["/me {one}", "/me Anna", "/forget me", "/forget {one}", "/forget group", "/forget"],
    *["/season", "/season Spring", "/season end", "/import", "/lock all", "/tournament"],
    *[f"/tournament {words}" for words in ("next", "end", "redraw", "playoff", "add Zeno")],
    *[f"/tournament {verb} {{one}}" for verb in ("withdraw", "skip", "paid")],
    *[
        f"/tournament {words}"
        for words in ("penalty {one} 5 late", "fee=3", "title Mine", "extend 5")
    ],
]


async def found_a_club(chat):
    """Gives the buttons that its admin was shown, which anyone can tap."""
    shown = []

    async def admin(*lines):
        for line in lines:
            await chat.say(line, by="Admin")
            shown.extend(chat.keys)

    await chat.send_file("sheet.csv", SHEET)
    await chat.press("Import", by="Admin")
    await admin("/season Winter", "/new Anna Bruno Carla Dino stake=1")
    await chat.say("/me Anna")
    await admin("/hand 0 101 102 103", f"{ENTER} rounds=1", "/hand 0 101 table=1")
    await admin("/hand 0 102 table=2", "/season end", "/season", "/players", "/sheet 2")
    chat.ahead = timedelta(hours=2)
    await admin(f"{ENTER} rounds=2 fee=5", "/hand 0 101 table=1", "/hand 0 7 table=2")
    await admin("/tournament", "/new Ugo Vera table=3", "/hand 0 9 table=3")
    return shown


async def protected(chat, final_games):
    """All that a member must leave as it is."""
    async with chat.keeper.table(chat.group) as table:
        group = table.group
        records = await group.records(await group.game_ids(), 1)
        tournaments, games = await group.tournaments(), {r.id: r.game for r in records}
        drawn = [games[uuid] for held in tournaments for uuid in held.games]
        [winter] = await group.seasons()
        return {
            "final results": [games[uuid] for uuid in final_games],
            "the season": (winter, await group.outcomes(winter.started_at, winter.ended_at)),
            "the tournaments": tournaments,
            "their tables": [(g.seats, g.rules, g.left, g.ended, g.cancelled) for g in drawn],
            "the names": [group.roster.find(name) for name in REGULARS],
            "Anna's link": group.roster.accounts_of("Anna"),
        }, records


def hands_in(records):
    """Every hand that a journal holds, in force or not."""
    steps = ((record.id, step) for record in records for step in record.steps)
    return {(game, step.id) for game, step in steps if journal.ever_scored([step])}


@pytest.mark.parametrize("seed", [0])  # Add more to search further: each takes seconds.
async def test_a_member_spoils_nothing_and_loses_no_hand(tg, seed, monkeypatch):
    reseed = random.Random.seed  # The bot's own draws are seeded too.
    monkeypatch.setattr(random.Random, "seed", lambda self, _=None: reseed(self, seed))
    monkeypatch.setattr(random, "choice", random.Random().choice)
    dice, old_buttons, requests = random.Random(seed), await found_a_club(tg), 0
    # All but the running ones, and so the second tournament's first game too.
    final = [game["id"] for game in tg.games if game["status"] != "playing"]
    expected, records = await protected(tg, final)
    hands = hands_in(records)
    seats = {at: record.game.seats for at, record in enumerate(records[-3:], 1)}
    for line in dice.sample(LINES, len(LINES)):
        at = dice.choice([1, 2, 2, 3])
        one, other = dice.sample(seats[at] if "{at}" in line else REGULARS, 2)
        line = line.format(
            at=f"table={at}",
            game=dice.randint(1, len(tg.games)),
            n=dice.choice([5, 12, 20, 35]),
            one=one,
            other=other,
            date=f"{tg.now() - timedelta(days=dice.choice([1, 30])):%Y-%m-%d}",
        )
        tg.ahead += timedelta(seconds=20)  # Under the rate limit.
        tg.keys, trail = [], [line]
        await tg.say(line, by="Zeno")
        for _ in range(3):
            requests += "Approve (admin)" in tg.labels
            if keys := tg.keys or (old_buttons if dice.random() < 0.3 else []):
                key, tg.keys = dice.choice(keys), []
                trail.append(key.label)
                await tg.press(key, by="Zeno")
        found, records = await protected(tg, final)
        assert found == expected, trail
        assert hands <= hands_in(records), trail
        hands = hands_in(records)
    assert requests > 15
