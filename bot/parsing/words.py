"""A request's or a correction's tokens: those of a hand, with each phrase split into words."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from bot.i18n import lexicon
from bot.parsing.players import called_loosely
from bot.parsing.tokens import Token, tokenize
from bot.parsing.vocabulary import VALUES, Kind

_WORD = re.compile(r"[^\W_]+(?:['’]t\b)?")


def split_words(text: str, names: Sequence[str], nicknames: Mapping[str, str]) -> list[Token]:
    """Split the text into words and signs. A name, a number or a card stays whole."""
    words = []
    for token in _split(text, names, nicknames):
        word = token.word.replace("'", "") or token.word
        word = lexicon.meanings("plain_words.shorthand").get(word, word)
        capitalised = token.start > 0 and word != "i" and text[token.start : token.end].istitle()
        token = replace(token, word=word, capitalised=capitalised or bool(token.player))
        is_common = is_small_talk(replace(token, players=())) or is_question([token])
        if token.players and not token.is_full_name and (is_common or len(word) < 3):
            token = replace(token, kind=Kind.TALK, players=(), capitalised=capitalised)
        elif word in lexicon.words("names.kin") and not token.players:
            token = replace(token, players=called_loosely(word, names))
        elif word == "a" and not token.players:
            token = replace(token, kind=Kind.A)
        words.append(token)
    return words


def _split(text: str, names: Sequence[str], nicknames: Mapping[str, str]) -> Iterator[Token]:
    for token in tokenize(text, names, nicknames):
        parts = list(_WORD.finditer(text, token.start, token.end))
        if token.word == "-":  # As in "re-entry".
            continue
        if token.players or token.kind in (*VALUES, Kind.BAD_NUMBER) or len(parts) < 2:
            yield token
            continue
        for part in parts:
            for word in tokenize(part[0], names, nicknames)[:1]:
                # The "re" of "you're" is no king.
                kind = word.kind if len(word.word) > 2 else Kind.TALK
                yield replace(word, kind=kind, start=part.start(), end=part.end())


def is_small_talk(word: Token) -> bool:
    return not word.players and word.word in lexicon.words("plain_words.courtesies")


def is_question(words: Sequence[Token]) -> bool:
    """Whether the words open as a question does, with "who" or "a che ora"."""
    openings = (" ".join(word.word for word in words[:size]) for size in (1, 2, 3))
    return not lexicon.words("plain_words.questions").isdisjoint(openings)


def begins_clause(word: Token) -> bool:
    is_stop = word.kind is Kind.BREAK and not word.word.isalpha()
    return is_stop or word.word == "?" or word.word in lexicon.words("plain_words.connectives")
