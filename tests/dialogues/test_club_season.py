"""Ten weeks of a club of 30, against a count that uses none of the product's code."""

import json
import random
import re
from collections import Counter, defaultdict
from datetime import timedelta
from fractions import Fraction

NAMES = """Ada Bice Ciro Dora Enzo Febe Gino Hugo Irma Jole Kira Lina Milo Nina Olga Pino Quinto
    Rita Sara Tito Ugo Vera Walter Xenia Yuri Zeno Aldo Berta Carlo Dante"""
MEMBERS = NAMES.split()
POINTS, BEST, LEAST = [25, 18, 15, 12, 10, 8, 6, 4, 2, 1], 8, 4
FEE, PRIZES = 500, [50, 30, 20]


def places_of(tables):
    """By the share of one's table that one beat, a tie counting half, then by fewer points."""
    merit = {}
    for totals in tables:
        for name, own in totals.items():
            rivals = [total for other, total in totals.items() if other != name]
            beaten = sum(1 if own < total else Fraction(own == total, 2) for total in rivals)
            merit[name] = (-Fraction(beaten) / len(rivals), own)
    return {name: 1 + sum(other < own for other in merit.values()) for name, own in merit.items()}


def prizes_of(places):
    prizes = {}
    for name, place in places.items():
        level = list(places.values()).count(place)
        if percent := sum(PRIZES[place - 1 : place - 1 + level]):
            prizes[name] = FEE * len(places) * percent // 100 // level
    return prizes


def league_table(earned):
    totals = {name: sum(sorted(points)[-BEST:]) for name, points in earned.items()}
    ranked = [totals[name] for name in earned if len(earned[name]) >= LEAST]
    return {
        name: (
            f"{1 + sum(other > total for other in ranked)}." if len(earned[name]) >= LEAST else "–",
            total,
            len(earned[name]),
        )
        for name, total in totals.items()
    }


def shown_table(chat):
    rows = re.findall(r"^ *(\d+\.|–) +(\w+) +(\d+) +(\d+)$", chat.heard, re.MULTILINE)
    return {name: (place, int(total), int(count)) for place, name, total, count in rows}


async def exported(chat):
    await chat.say("/export")
    return json.loads(chat.files[0][1])


async def club_night(chat, dice, present, late):
    """Plays one round of two hands, with a late arrival and a correction. Gives the totals."""
    await chat.say(f"/tournament {' '.join(present)} rounds=1 hands=2 fee=5 prizes=50,30,20")
    if "Draw round 1" in chat.labels:  # Someone is new to the club.
        await chat.press("Draw round 1")
    games = [game for game in chat.games if game["status"] == "playing"]
    lines, tables = [], []
    for game in games:
        table = f"table={game['table'].partition('#')[2] or 1}"
        totals = {player["name"]: 0 for player in game["players"]}
        if game is games[-1]:
            lines.append(f"/join {late} {table}")
            totals[late] = 0
        for _ in range(2):
            hand = {name: dice.randint(2, 30) for name in totals} | {dice.choice([*totals]): 0}
            lines.append(f"/hand {' '.join(map(str, hand.values()))} anyway {table}")
            totals = {name: total + hand[name] for name, total in totals.items()}
        tables.append(totals)
    unlucky = max(hand, key=hand.get)
    totals[unlucky] += 25
    await chat.say(*lines, f"/fix game={game['number']} 2 {unlucky} {hand[unlucky] + 25}")
    return tables


async def test_a_season_of_ten_weeks(terminal):
    chat, dice = terminal, random.Random(24)
    earned, prizes, owed = defaultdict(list), [], Counter()
    await chat.say(f"/season Winter points={','.join(map(str, POINTS))} best={BEST} min={LEAST}")
    for week in range(10):
        chat.ahead = timedelta(weeks=week, minutes=1)
        members = MEMBERS if week >= 7 else MEMBERS[:27]  # Three join too late to be ranked.
        late, *present = dice.sample(members, len(members) - dice.randint(1, 5))
        places = places_of(await club_night(chat, dice, present, late))
        prizes.append(prizes_of(places))
        winner, second, third = dice.sample(present, 3)  # They stay on, and play for money.
        await chat.say(
            "/tournament paid all",
            f"/new {winner} {second} {third} stake=2 hands=1",
            f"/hand {winner} 0 {second} 5 {third} 9",
            *["/settle paid"] * (week < 6),
        )
        owed.update({winner: 400, second: -200, third: -200} if week >= 6 else {})
        for name, place in [*places.items(), (winner, 1), (second, 2), (third, 3)]:
            earned[name].append(POINTS[place - 1] if place <= len(POINTS) else 0)
        if week == 4:
            await chat.say("/season post")
            assert shown_table(chat) == league_table(earned)

    assert "Winter: final table · 20 results" in await chat.say("/season end")
    assert shown_table(chat) == league_table(earned)
    assert shown_table(chat).keys() == set(MEMBERS)
    assert {place == "–" for place, _, _ in shown_table(chat).values()} == {True, False}
    assert max(map(len, earned.values())) > BEST
    assert "Tournament, round 1, table 6" in await chat.say("/history")

    assert (await chat.say("/settle")).count("Still open from") == 3
    for payer, payee, euros in re.findall(r"(\w+) pays (\w+) €(\d+)\.00", chat.heard):
        owed.update({payer: 100 * int(euros), payee: -100 * int(euros)})
    assert not any(owed.values())

    export = await exported(chat)
    standings = [held["standings"] for held in export["tournaments"]]
    assert [{r["name"]: r["prize"] for r in rows if r["prize"]} for rows in standings] == prizes

    views = ("/leaderboard Winter", "/leaderboard all", "/settle", "/settle Winter", "/history")
    before = [(await chat.say(view)).partition("[#")[0] for view in views]
    with chat.in_a_new_group():
        await chat.send_file("club.json", json.dumps(export).encode())
        await chat.press("Import")
        assert [(await chat.say(view)).partition("[#")[0] for view in views] == before
