"""Settings of the interpreter and the libraries that suit a process which serves for years."""

import gc
import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager

# Loaded wherever they happen to be installed: httpx's command line, and Telegram Passport's crypto.
_UNUSED_EXTRAS = ("httpx._main", "cryptography")


def tune_for_serving() -> None:
    """Call it once the chat libraries are imported."""
    gc.freeze()  # They stay for good, so the collector need not visit them.
    # By default a rush of inputs is visited many times over while it is still in use.
    gc.set_threshold(10_000, 1, 1)
    # Each time the event loop wakes, it waits this long for a thread that is reading a history.
    sys.setswitchinterval(0.0002)
    # After one large block, the C allocator would keep a canvas's worth of memory for good.
    os.environ.setdefault("PILLOW_BLOCK_SIZE", "64k")


@contextmanager
def without_unused_extras() -> Iterator[None]:
    """Keep the imports in this block from loading 12 MB that the bot never uses."""
    absent = [name for name in _UNUSED_EXTRAS if name not in sys.modules]
    sys.modules.update(dict.fromkeys(absent))  # type: ignore[arg-type]
    try:
        yield
    finally:
        for name in absent:
            del sys.modules[name]
