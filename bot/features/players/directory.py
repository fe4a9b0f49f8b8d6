"""`/players`: the list of players, and the menus from which each is changed."""

from collections.abc import Sequence

from bot.engine import (
    Action,
    Ask,
    Button,
    Choice,
    Confirm,
    Context,
    Effects,
    Menu,
    OpenForm,
    PeoplePicker,
    PlayerId,
    Question,
    Router,
    in_rows,
    people,
)
from bot.engine.buttons import Keyboard
from bot.engine.paging import paged
from bot.engine.suggestions import recent_players
from bot.features.players import actions
from bot.features.players.profiles import Profile, profile, profiles, scorekeepers
from bot.features.privacy import ForgetPerson
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from bot.render.headlines import day

_PAGE = 12  # Names. Discord takes five rows of buttons.

router = Router()


@router.command("players", suggest=recent_players, clarifies=True)
async def parse_players(context: Context, text: str) -> Action:
    if not text:
        return actions.ListPlayers()
    return actions.ShowPlayer(context.id_of(await people.known(context, text)))


@router.on(actions.ListPlayers, touches="nothing")
async def list_players(context: Context, action: actions.ListPlayers) -> Effects:
    say, everyone = context.say, await profiles(context)
    if not everyone:
        raise Refused("players-none")
    shown, turn = paged(context, action.page, len(everyone), _PAGE, actions.ListPlayers)
    lines = [_summary(context, one) for one in everyone[shown]]
    names = [Button(p.career.name, actions.ShowPlayer(p.id), "always") for p in everyone[shown]]
    return Menu([Bold(say("players-title")), *lines], [*in_rows(names, 4), *turn])


def _summary(context: Context, player: Profile) -> str:
    say, career = context.say, player.career
    facts = [say("player-games", count=career.games)]
    facts += [say("player-has-account")] if player.linked else []
    facts += [say("player-retired")] if career.retired else []
    return say("player-summary", player=career.name, facts=", ".join(facts))


@router.on(actions.ShowPlayer, touches="nothing")
async def show_player(context: Context, action: actions.ShowPlayer) -> Effects:
    say, player = context.say, await profile(context, action.player)
    career, accounts = player.career, context.roster.accounts_of(player.career.name)
    known = [context.sender, *await scorekeepers(context)] if accounts else []
    holder = next((person for person in known if person.account in accounts), None)

    def button(key: str, action: Action) -> Button:
        return context.button(key, action, "always")

    body: list[Block] = [Bold(_summary(context, player))]
    if career.last_played:
        body.append(say("player-last", date=day(say, career.last_played, context.zone)))
    if player.nicknames:
        body.append(say("nicknames", names=player.nicknames[: people.MAX_NICKNAMES]))
    account: list[Button | Choice] = [button("link", actions.AskWhoseAccount(player.id))]
    if player.linked:
        body.append(say("player-account", name=holder.name) if holder else say("player-unnamed"))
        account.append(button("unlink-player", actions.UnlinkPlayer(player.id)))
    if player.linked and not player.owned:
        body.append(say("link-unconfirmed", player=career.name))
        if holder:
            account.append(Choice(say("button-confirm-link"), actions.GrantLink(player.id, holder)))
    naming = [
        button("rename", actions.AskForName(player.id)),
        button("merge-with", actions.AskWhomToMerge(player.id)),
        button("nicknames", actions.ShowNicknames(player.id)),
    ]
    leaving = [
        button(
            "bring-back" if career.retired else "retire",
            actions.Retire(player.id, not career.retired),
        ),
        button("erase-player", ForgetPerson(player.id)).styled("danger"),
    ]
    return Menu(body, [naming, account, leaving, [button("players", actions.ListPlayers())]])


@router.on(actions.AskForName, touches="nothing")
async def ask_for_name(context: Context, action: actions.AskForName) -> Effects:
    text = context.say("prompt-new-name", player=context.roster.name(action.player))
    return _ask(context, "button-rename", text, actions.NewName(action.player))


@router.answer(actions.NewName)
async def parse_name(context: Context, asked: actions.NewName, answer: Sequence[str]) -> Action:
    rename = actions.Rename(asked.player, people.with_names(context, answer[0]))
    heir = rename.heir(context)
    return actions.AskIfSame(asked.player, context.id_of(heir)) if heir else rename


@router.on(actions.AskWhomToMerge, touches="nothing")
async def ask_whom_to_merge(context: Context, action: actions.AskWhomToMerge) -> Effects:
    player, name = action.player, context.roster.name(action.player)
    others = [other for other in await profiles(context) if other.career.name != name]
    shown, turn = paged(
        context, action.page, len(others), _PAGE, lambda n: actions.AskWhomToMerge(player, n)
    )
    names = [
        Button(p.career.name, actions.AskIfSame(player, p.id), "always") for p in others[shown]
    ]
    last = [*(turn[0] if turn else ()), _back(context, action.player)]
    return Menu([context.say("whom-to-merge", player=name)], [*in_rows(names, 4), last])


@router.on(actions.AskIfSame, touches="nothing")
async def ask_if_same(context: Context, action: actions.AskIfSame) -> Effects:
    say, old, new = context.say, *map(context.roster.name, (action.player, action.heir))
    merge = actions.Rename(action.player, new, confirmed=True)
    both_linked = context.roster.accounts_of(old) and context.roster.accounts_of(new)
    question = say("confirm-merge" if both_linked else "confirm-same", old=old, new=new)
    return Confirm([question], say("button-merge"), merge)


@router.on(actions.ShowNicknames, touches="nothing")
async def show_nicknames(context: Context, action: actions.ShowNicknames) -> Effects:
    say, player = context.say, await profile(context, action.player)
    drops = [
        Choice(say("button-drop-nickname", nickname=nick), actions.DropNickname(nick, player.id))
        for nick in player.nicknames[: people.MAX_NICKNAMES]
    ]
    add = context.button("add-nickname", actions.AskForNickname(player.id), "always")
    line = say("nicknames-of", player=player.career.name)
    return Menu([line], [*in_rows(drops, 4), [add, _back(context, action.player)]])


@router.on(actions.AskForNickname, touches="table")
async def ask_for_nickname(context: Context, action: actions.AskForNickname) -> Effects:
    text = context.say("prompt-nickname", player=context.roster.name(action.player))
    return _ask(context, "button-add-nickname", text, actions.NewNickname(action.player))


@router.answer(actions.NewNickname)
async def parse_nickname(_: Context, asked: actions.NewNickname, answer: Sequence[str]) -> Action:
    return actions.AddNickname(asked.player, answer[0])


@router.on(actions.AskWhoseAccount, touches="nothing")
async def ask_whose_account(context: Context, action: actions.AskWhoseAccount) -> Effects:
    say, player, roster = context.say, action.player, context.roster
    name, expects = roster.name(player), actions.WhoseAccount(player)
    others = [
        Choice(person.name, actions.GrantLink(player, person))
        for person in await scorekeepers(context)
        if person.account != context.sender.account and not roster.player_of(person.accounts)
    ]
    own = context.button("i-am", actions.LinkAccount(player), "always", player=name)
    buttons: Keyboard = [*in_rows(others[:8], 4), [own, _back(context, action.player)]]
    if context.platform.forms:
        picker = [[PeoplePicker(say("pick-account"), expects, 1)]] if not context.private else []
        return Menu([say("whose-account", player=name)], [*picker, *buttons])
    return Ask(say("prompt-account", player=name), expects, buttons=buttons)


@router.answer(actions.WhoseAccount)
async def parse_account(
    context: Context, asked: actions.WhoseAccount, answer: Sequence[str]
) -> Action | None:
    person = context.mentions.get(answer[0])
    return actions.GrantLink(asked.player, person) if person else None


def _ask(context: Context, title: str, text: str, expects: Question) -> Ask:
    form = OpenForm(context.say(title), [context.say("field-guest")], expects, lasts="always")
    return Ask(text, expects, form)


def _back(context: Context, player: PlayerId) -> Button:
    name = context.roster.name(player)
    return context.button("to-player", actions.ShowPlayer(player), "always", player=name)
