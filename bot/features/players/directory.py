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
    Router,
    in_rows,
    people,
)
from bot.engine.buttons import Keyboard
from bot.engine.messages import Person
from bot.engine.paging import paged
from bot.engine.suggestions import recent_players
from bot.features.players import actions
from bot.features.privacy import ForgetPerson
from bot.i18n import Refused
from bot.render.blocks import Block, Bold
from bot.render.headlines import day
from core.club.stats import Attendance

_PAGE = 12  # Names. Discord takes five rows of buttons.

router = Router()


@router.command("players", suggest=recent_players, clarifies=True)
async def parse_players(context: Context, text: str) -> Action:
    if not text:
        return actions.ListPlayers()
    return actions.ShowPlayer(context.id_of(await people.known(context, text)))


async def listed(context: Context) -> list[Attendance]:
    """Those who have played or are linked, in the order in which a new game offers them."""
    roster = context.roster
    return [one for one in await roster.careers() if one.games or roster.accounts_of(one.name)]


@router.on(actions.ListPlayers, touches="nothing")
async def list_players(context: Context, action: actions.ListPlayers) -> Effects:
    if not (everyone := await listed(context)):
        raise Refused("players-none")
    shown, turn = paged(context, action, len(everyone), _PAGE)
    lines = [_summary(context, one) for one in everyone[shown]]
    names = [one.name for one in everyone[shown]]
    buttons = [Button(name, actions.ShowPlayer(context.id_of(name)), "always") for name in names]
    return Menu([Bold(context.say("players-title")), *lines], [*in_rows(buttons, 4), *turn])


def _summary(context: Context, career: Attendance) -> str:
    say = context.say
    facts = [say("player-games", count=career.games)]
    facts += [say("player-has-account")] if context.roster.accounts_of(career.name) else []
    facts += [say("player-retired")] if career.retired else []
    return say("player-summary", player=career.name, facts=", ".join(facts))


@router.on(actions.ShowPlayer, touches="nothing")
async def show_player(context: Context, action: actions.ShowPlayer) -> Effects:
    say, roster, name = context.say, context.roster, context.roster.name(action.player)
    player, accounts = context.id_of(name), roster.accounts_of(name)
    careers = (career for career in await roster.careers() if career.name == name)
    career = next(careers, Attendance(name, 0, None, retired=False))
    known = [context.sender, *await _scorekeepers(context)] if accounts else []
    holder = next((person for person in known if person.account in accounts), None)

    def button(key: str, action: Action) -> Button:
        return context.button(key, action, "always")

    body: list[Block] = [Bold(_summary(context, career))]
    if career.last_played:
        body.append(say("player-last", date=day(say, career.last_played, context.zone)))
    if nicknames := _nicknames(context, name):
        body.append(say("nicknames", names=nicknames))
    account: list[Button | Choice] = [button("link", actions.AskWhoseAccount(player))]
    if accounts:
        body.append(say("player-account", name=holder.name) if holder else say("player-unnamed"))
        account.append(button("unlink-player", actions.UnlinkPlayer(player)))
    if accounts and not roster.owns(accounts, name):
        body.append(say("link-unconfirmed", player=name))
        if holder:
            account.append(Choice(say("button-confirm-link"), actions.GrantLink(player, holder)))
    naming = [
        button("rename", actions.AskForName(player)),
        button("merge-with", actions.AskWhomToMerge(player)),
        button("nicknames", actions.ShowNicknames(player)),
    ]
    leaving = [
        button(
            "bring-back" if career.retired else "retire",
            actions.Retire(player, not career.retired),
        ),
        button("erase-player", ForgetPerson(player)).styled("danger"),
    ]
    return Menu(body, [naming, account, leaving, [button("players", actions.ListPlayers())]])


@router.on(actions.AskForName, touches="nothing")
async def ask_for_name(context: Context, action: actions.AskForName) -> Effects:
    say, expects = context.say, actions.NewName(action.player, action.is_nickname)
    title = say("button-add-nickname" if action.is_nickname else "button-rename")
    prompt = "prompt-nickname" if action.is_nickname else "prompt-new-name"
    form = OpenForm(title, [say("field-guest")], expects, lasts="always")
    return Ask(say(prompt, player=context.roster.name(action.player)), expects, form)


@router.answer(actions.NewName)
async def parse_name(context: Context, asked: actions.NewName, answer: Sequence[str]) -> Action:
    if asked.is_nickname:
        return actions.AddNickname(asked.player, answer[0])
    rename = actions.Rename(asked.player, people.with_names(context, answer[0]))
    heir = rename.heir(context)
    return actions.AskIfSame(asked.player, context.id_of(heir)) if heir else rename


@router.on(actions.AskWhomToMerge, touches="nothing")
async def ask_whom_to_merge(context: Context, action: actions.AskWhomToMerge) -> Effects:
    player, name = action.player, context.roster.name(action.player)
    others = [other.name for other in await listed(context) if other.name != name]
    shown, turn = paged(context, action, len(others), _PAGE)
    names = [
        Button(p, actions.AskIfSame(player, context.id_of(p)), "always") for p in others[shown]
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
    say, player, name = context.say, action.player, context.roster.name(action.player)
    drops = [
        Choice(say("button-drop-nickname", nickname=nick), actions.DropNickname(nick, player))
        for nick in _nicknames(context, name)
    ]
    add = context.button("add-nickname", actions.AskForName(player, True), "always")
    line = say("nicknames-of", player=name)
    return Menu([line], [*in_rows(drops, 4), [add, _back(context, action.player)]])


@router.on(actions.AskWhoseAccount, touches="nothing")
async def ask_whose_account(context: Context, action: actions.AskWhoseAccount) -> Effects:
    say, player, roster = context.say, action.player, context.roster
    name, expects = roster.name(player), actions.WhoseAccount(player)
    others = [
        Choice(person.name, actions.GrantLink(player, person))
        for person in await _scorekeepers(context)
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


def _nicknames(context: Context, name: str) -> list[str]:
    """With the words, such as "mum", that only one speaker uses."""
    words = [nickname for nickname, player in context.roster.nicknames.items() if player == name]
    words += [taught.word for taught in context.roster.taught if taught.player == name]
    return list(dict.fromkeys(words))[: people.MAX_NICKNAMES]


async def _scorekeepers(context: Context) -> list[Person]:
    """Each account that has taken a step in the group, under its latest name, the latest first."""
    known: dict[str, Person] = {}
    for author in reversed(await context.roster.authors()):
        if author.account:
            known.setdefault(author.account, Person(author.name, author.account))
    return list(known.values())


def _back(context: Context, player: PlayerId) -> Button:
    name = context.roster.name(player)
    return context.button("to-player", actions.ShowPlayer(player), "always", player=name)
