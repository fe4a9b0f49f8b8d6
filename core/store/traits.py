"""Reads and writes the players' nicknames, links and the like as `Trait`s."""

from core.club.group_data import Trait
from core.game.journal import UNDATED
from core.store.roster import Roster
from core.store.sql import Sql


async def read(roster: Roster) -> list[Trait[str]]:
    careers = {career.name: career for career in await roster.careers()}
    return [
        *(Trait("nickname", player, word) for word, player in roster.nicknames.items()),
        *(Trait("retired", player) for player, career in careers.items() if career.retired),
        *(Trait("erased", player) for player in roster.names if player not in careers),
        *(Trait("taught", player, word, account) for word, account, player in roster.taught),
        *(
            Trait("owner" if roster.owns([account], player) else "link", player, account=account)
            for player in careers
            for account in sorted(roster.accounts_of(player))
        ),
    ]


async def write(sql: Sql, roster: Roster, trait: Trait[int], *, held: bool) -> None:
    """Give a player a trait, or take it away."""
    name = roster.name(trait.player)
    match trait.kind:
        case "nickname":
            await roster.set_nickname(trait.word, name if held else None)
        case "taught":
            await roster.teach(trait.word, trait.account, name if held else None)
        case "retired":
            played = [c.last_played for c in await roster.careers() if c.name == name]
            await roster.retire(name, max([UNDATED, *filter(None, played)]) if held else None)
        case "erased":
            await sql.run("UPDATE players SET erased = ? WHERE id = ?", held, trait.player)
        case "link" | "owner":
            linked = roster.accounts_of(name)
            accounts = linked | {trait.account} if held else linked - {trait.account}
            await roster.link(name, accounts, owner=trait.kind == "owner")
