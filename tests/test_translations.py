"""Fluent fails silently, so every message is formatted in both languages."""

import re
from pathlib import Path

import pytest
from fluent.syntax import ast, parse

from bot.app.wiring import features
from bot.i18n import LANGUAGES, LOCALES, translator_for
from bot.parsing.options import USUAL
from bot.render.rules import rule
from core import errors
from core.game.rules import OPTIONS


def messages(language):
    """Each key, with its source."""
    found = {}
    for file in (LOCALES / language).glob("*.ftl"):
        text = file.read_text("utf-8")
        for entry in parse(text).body:
            assert not isinstance(entry, ast.Junk), entry.content
            if isinstance(entry, ast.Message):
                assert entry.id.name not in found
                found[entry.id.name] = text[entry.value.span.start : entry.value.span.end]
    return found


def shown(source):
    """The facts that it prints. One that only picks a wording may be of no use in a language."""
    return set(re.findall(r"{ \$(\w+) }", source))


def test_both_languages_have_the_same_messages_and_facts():
    english, italian = messages("en"), messages("it")
    assert english.keys() == italian.keys()
    assert [key for key in english if shown(english[key]) != shown(italian[key])] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("value", [0, 1, 1000, "Anna"])
def test_every_message_formats(language, value):
    sources = messages(language)
    facts = dict.fromkeys(re.findall(r"\$(\w+)", "".join(sources.values())), value)
    for key, source in sources.items():
        text = translator_for(language)(key, **facts)
        assert "{" not in text
        assert text or '""' in source


def test_every_key_named_in_the_source_exists():
    source = "\n".join(file.read_text("utf-8") for file in Path(LOCALES.parents[1]).rglob("*.py"))
    keys = set(re.findall(r'(?:say|Refused|Unclear)\(\s*"([a-z-]+)"', source))
    keys |= {f"button-{key}" for key in re.findall(r'(?:button|\.word)\(\s*"([a-z-]+)"', source)}
    assert keys - messages("en").keys() == set()


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_refusal_command_and_rule_has_its_words(language):
    say = translator_for(language)
    # These are worded where they are caught, with more to say, or only lend their fields.
    elsewhere = (errors.BadJournal, errors.BadRuleValue, errors.PlayerRefusal, errors.LimitRefusal)
    for kind in vars(errors).values():
        if isinstance(kind, type) and kind not in (errors.Refusal, *elsewhere):
            assert say.refusal(kind(*["Anna"] * len(getattr(kind, "__match_args__", ()))))
    for command in features().commands:
        assert 0 < len(say(f"command-{command.name}") + say(f"usage-{command.name}")) <= 100
    for key in OPTIONS:
        assert say(f"rule-name-{key}")
        assert len({rule(say, key, value) for value in USUAL[key]}) == len(USUAL[key])


@pytest.mark.parametrize(("language", "last"), [("en", " and Carla"), ("it", " e Carla")])
def test_a_list_or_a_text_of_any_length_fits_in_a_sentence(language, last):
    say, listed = translator_for(language), "Anna, " * 5000 + "Bruno" + last
    assert say("started", players=["Anna"] * 5000 + ["Bruno", "Carla"]).endswith(listed)
    assert say("started", players=listed).endswith(listed)
