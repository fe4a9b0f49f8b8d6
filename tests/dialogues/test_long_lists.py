"""A list of any length is worded, and reaches the chat whole."""

from itertools import product

NAMES = [f"{a}{b}".ljust(20, "x").title() for a, b in product("abcdefghijkl", repeat=2)]


async def test_a_sign_up_takes_as_many_pairs_with_long_names_as_may_play(chat):
    pairs = [f"{first}+{second}" for first, second in zip(NAMES[:64], NAMES[64:], strict=False)]
    await chat.say("/tournament")
    for some in (pairs[:32], pairs[32:]):
        await chat.press("Add guests")
        await chat.answer(", ".join(some))
    assert all(pair in chat.heard for pair in pairs)
    await chat.press("Draw round 1")
    assert sum(len(game["players"]) for game in chat.games) == 64


async def test_all_of_a_players_nicknames_are_listed(chat):
    await chat.say("/new Anna Bruno", "/hand 0 101")
    nicknames = [f"{name}{suffix}" for name in NAMES for suffix in "ab"]
    async with chat.keeper.table(chat.group) as table:
        for nickname in nicknames:
            await table.group.roster.set_nickname(nickname, "Anna")
    heard = await chat.say("/stats Anna")
    assert all(nickname in heard for nickname in nicknames)
