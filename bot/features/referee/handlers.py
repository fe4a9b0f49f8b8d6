from bot.engine import Action, Context, Effects, Router, Send
from bot.features.referee import phrases, views
from bot.features.referee.actions import CheckMelds, CountCards
from bot.parsing.cards import read_cards

router = Router(phrases.router)


@router.command("count", it="conta")
async def parse_count(context: Context, text: str) -> Action:
    groups = read_cards(text, context.say.language, suits=False)
    return CountCards(tuple(card for group in groups for card in group))


@router.on(CountCards)
async def count_cards(context: Context, action: CountCards) -> Effects:
    return Send(views.count_cards(action.cards, await context.rules(), context.say))


@router.command("open", it="apertura", private=True)
async def parse_open(context: Context, text: str) -> Action:
    return CheckMelds(tuple(map(tuple, read_cards(text, context.say.language))))


@router.on(CheckMelds)
async def check_melds(context: Context, action: CheckMelds) -> Effects:
    return Send(views.check_melds(action.groups, await context.rules(), context.say), private=True)
