"""The library's documentation: its page is true, and everything that it exports is described."""

import ast
import inspect
import re
from pathlib import Path

import pytest

import core
from core.game.news import News
from core.group import Group
from core.store.roster import Roster

PAGE = Path(__file__).parents[2] / "docs" / "library.md"


async def test_the_examples_run(tmp_path, monkeypatch):
    examples = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    assert examples
    monkeypatch.chdir(tmp_path)
    await eval(compile("\n".join(examples), PAGE, "exec", ast.PyCF_ALLOW_TOP_LEVEL_AWAIT), {})


def undocumented(node):
    """Read from the source, because dataclasses and subclasses get a docstring for free."""
    name = getattr(node, "name", "module")
    if not ast.get_docstring(node):
        yield name
    if isinstance(node, ast.Module | ast.ClassDef):
        for child in node.body:
            if not getattr(child, "name", "_").startswith("_"):
                yield from (f"{name}.{inner}" for inner in undocumented(child))


@pytest.mark.parametrize(
    "export", [*(getattr(core, name) for name in core.__all__), Group, Roster, News]
)
def test_every_export_and_its_public_methods_have_a_docstring(export):
    tree = ast.parse(inspect.getsource(export))
    assert list(undocumented(tree if inspect.ismodule(export) else tree.body[0])) == []
