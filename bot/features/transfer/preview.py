"""What an import would add, how its file was read, and the other ways to read it."""

from collections.abc import Sequence
from difflib import SequenceMatcher

from bot.features.transfer.importer import Plan
from bot.features.transfer.merging import SettingsQuestion
from bot.files.grid import truncate
from bot.files.sheets.choices import COLUMN_WORDS, Answer, ImportQuestion, slug
from bot.i18n import Translator, lexicon
from bot.render.blocks import Block, Bold
from bot.render.columns import table
from bot.render.rules import changed_rules
from bot.render.sheet import sheet
from core.club.group_data import Settings
from core.game.names import fold
from core.game.pairs import seats_by_player
from core.records.codec import decode_rules
from core.records.record import Record
from core.staging import Update

_PLAYERS_SHOWN = 20
_HANDS_SHOWN = 6
_MAX_OFFERS = 4


def preview(say: Translator, plan: Plan) -> list[Block]:
    """Describe the games and the data that are new to the group."""
    found, new, update, data = plan.found, plan.new, plan.update, plan.update.data
    hands = sum(len(record.game.hands) for record in new)
    lines: list[Block] = [Bold(say("import-found", games=len(new), hands=hands))] if new else []
    if skipped := len(found.records) - len(new) - len(update.versions):
        lines.append(say("import-skipped", count=skipped))
    if games := [str(each.stored.number) for each in update.versions]:
        lines.append(say("import-updating", games=_cut(say, games, "games"), count=len(games)))
    if update.replaced:
        lines.append(say("import-replacing", count=len(update.replaced)))
    if seasons := [season.name for season in data.seasons]:
        shown = _cut(say, seasons, "seasons")
        lines.append(say("import-seasons", seasons=shown, count=len(seasons)))
    if data.tournaments:
        lines.append(say("import-tournaments", count=len(data.tournaments)))
    if paid := sum(len(settlement.payments) for settlement in data.settlements):
        lines.append(say("import-payments", count=paid))
    if removed := len(data.edits) - len(data.by_id):
        lines.append(say("import-removing", count=removed))
    lines += [say("renamed", old=each.old, new=each.new) for each in update.renamed]
    lines += _settings(say, update)
    if any(trait.is_private for trait in found.data.traits) and not plan.accounts:
        lines.append(say("import-no-links"))
    if not new:
        return [*lines, say("import-nothing")] if plan.is_empty else lines
    if found.layouts:
        lines.append(say("import-read-as", how=", ".join(map(say, found.layouts))))
        hidden = max(len(new[0].game.hands) - _HANDS_SHOWN, 0)
        lines += [say("import-first-game", hidden=hidden, shown=_HANDS_SHOWN), *_top(say, new[0])]
    if len(new) > 1 or not found.layouts:
        rows = [[name, str(games), str(points)] for name, games, points in _players(new)]
        heading = ["", say("column-games"), say("column-total")]
        lines += [say("import-all-games")] if found.layouts else []
        lines.append(table([heading, *rows[:_PLAYERS_SHOWN]]))
        if len(rows) > _PLAYERS_SHOWN:
            lines.append(say("import-more-players", count=len(rows) - _PLAYERS_SHOWN))
    if names := _new_names(plan):
        lines.append(say("import-new-names", players=_cut(say, names), count=len(names)))
        lines += [say("import-maybe-erased")] if plan.has_erased else []
    return lines + [say(key, **facts) for key, facts in found.remarks]


def offers(plan: Plan) -> list[Answer]:
    """The file's other likely readings, and the players that its new names may be."""
    same = []
    for name in _new_names(plan)[:_PLAYERS_SHOWN]:
        tables = (seats_by_player(record.game.seats) for record in plan.new)
        rivals = {fold(rival) for seated in tables if name in seated for rival in seated}
        likeness = {p: _likeness(name, p) for p in plan.players if fold(p) not in rivals}
        if likeness and likeness[best := max(likeness, key=likeness.__getitem__)] >= 0.75:
            same.append(Answer("same", (name, best)))
    return [*plan.found.offers[:_MAX_OFFERS], *same[:_MAX_OFFERS]] if plan.new else []


def question(say: Translator, asked: ImportQuestion) -> list[Block]:
    """The question, and the first game as each of its answers would have it."""
    lines: list[Block] = [say.refusal(asked)]
    if isinstance(asked, SettingsQuestion):
        lines += _settings(say, asked.update)
    for answer in asked.answers:
        if answer.first:
            title = say("import-answer-games", answer=label(say, answer), count=answer.count)
            lines += [Bold(title), *_top(say, answer.first)]
    return lines


def label(say: Translator, answer: Answer) -> str:
    """What a button for this reading says."""
    about = [", ".join(answer.about)] if answer.word in COLUMN_WORDS else answer.about
    facts = dict(zip(("name", "other"), map(truncate, about), strict=False))
    return say(f"file-choice-{answer.word}", **facts)


def word(say: Translator, answer: Answer) -> str:
    """What to add to the command for this reading."""
    key = answer.word
    if key in lexicon.entry("arguments.import", say.language):
        key = lexicon.spelling(f"arguments.import.{key}", say.language)
    return f"{key}={answer.value}" if answer.value else key


def done(say: Translator, plan: Plan) -> str:
    return say("imported", count=len(plan.new), updated=len(plan.update.versions))


def _settings(say: Translator, update: Update) -> list[Block]:
    """A line for each setting that changes, and one for each kind of trait that comes or goes."""
    new, old = update.data.settings or Settings(), update.former or Settings()
    lines: list[Block] = []
    if new.rules and old.rules:
        changed = changed_rules(say, decode_rules(old.rules), decode_rules(new.rules))
        lines += [say("import-rules"), *changed]
    lines += [say("import-language", name=say.name_of(new.language))] if new.language else []
    lines += [say("import-lock", lock=new.lock)] if new.lock else []
    for key, traits in (("import-traits", update.data.traits), ("import-lost", update.displaced)):
        for kind in dict.fromkeys(trait.kind for trait in traits if trait.kind != "erased"):
            names = [*dict.fromkeys(trait.player for trait in traits if trait.kind == kind)]
            lines.append(say(key, kind=kind, players=_cut(say, names)))
    return lines


def _cut(say: Translator, items: list[str], kind: str = "players") -> list[str]:
    """The start of a list, ending with how many more there are if it is too long to show."""
    more = len(items) - _PLAYERS_SHOWN
    if more < 2:
        return items
    return [*items[:_PLAYERS_SHOWN], say("import-more", count=more, kind=kind)]


def _top(say: Translator, record: Record) -> list[Block]:
    return sheet(say, record.game, range(_HANDS_SHOWN + 1))


def _players(records: Sequence[Record]) -> list[tuple[str, int, int]]:
    """Each player's name, number of games and points."""
    players: dict[str, tuple[str, int, int]] = {}
    for record in records:
        totals = record.game.totals
        for player, seat in seats_by_player(totals).items():
            name, games, points = players.get(fold(player), (player, 0, 0))
            players[fold(player)] = name, games + 1, points + totals[seat]
    return list(players.values())


def _new_names(plan: Plan) -> list[str]:
    known = set(map(fold, plan.players))
    return [name for name, _, _ in _players(plan.new) if fold(name) not in known]


def _likeness(name: str, other: str) -> float:
    """How alike two names are, up to 1. "Fra" is like "Francesca", and "Pina" like "Zia Pina"."""
    short, long = sorted((slug(name), slug(other)), key=len)
    is_part = len(short) > 2 and any(part.startswith(short) for part in (long, *long.split("_")))
    return max(SequenceMatcher(None, short, long).ratio(), 0.8 if is_part else 0)
