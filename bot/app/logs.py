"""The log. Tokens are taken out by the formatter, so tracebacks are covered too."""

import logging
import re
from collections.abc import Sequence
from urllib.parse import quote


class Redacting(logging.Formatter):
    def __init__(self, tokens: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(message)s", "%Y-%m-%d %H:%M:%S")
        secrets = [form for token in tokens for form in (token, quote(token, safe=""))]
        # What follows Telegram's colon is the secret, however the colon is spelt.
        secrets += [tail for token in tokens if len(tail := token.partition(":")[2]) >= 8]
        # An interaction's token, in a Discord address, is as good as the bot's for a while.
        answers = r"(?<=/)(?:webhooks|interactions)/\d+/[\w.-]+"
        proxy_password = r"(?<=://)[^\s/]+(?=@)"
        self._secret = re.compile("|".join([*map(re.escape, secrets), answers, proxy_password]))

    def format(self, record: logging.LogRecord) -> str:
        return self._secret.sub("[token]", super().format(record))


def start(tokens: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Redacting(tokens))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("bot").setLevel(logging.INFO)
    logging.captureWarnings(True)
