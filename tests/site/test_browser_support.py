"""The styles and scripts use nothing that the oldest supported browsers (docs/students.md) would drop."""

import re
from pathlib import Path

import pytest

STYLES = sorted((Path(__file__).parents[2] / "static/css").glob("*.css"))

TOO_NEW = {
    r"light-dark\(": "write `var(--light, A) var(--dark, B)`",
    r"color-mix\([^;]*var\(|oklch\(|oklab\(|\w\(from ": "add a colour to tokens.css",
    r"@media[^{]*[<>]": "write min-width or max-width",
    r"subgrid": "use `display: contents`",
    r"&|(?m:^[ ]*[^@\s][^{}\n]*\{[^{}]*\{)": "do not nest rules",
    r"@starting-style|@scope|anchor-name|:popover-open|\dr?lh\b": "do without it",
}


@pytest.mark.parametrize(("pattern", "advice"), TOO_NEW.items())
def test_no_style_is_too_new(pattern, advice):
    assert STYLES
    assert [path.name for path in STYLES if re.search(pattern, path.read_text(encoding="utf-8"))] == [], advice


SCRIPTS = sorted((Path(__file__).parents[2] / "static/js").rglob("*.js"))
TOO_NEW_CALLS = "toWellFormed isWellFormed toSorted toReversed toSpliced groupBy withResolvers fromAsync canParse"


def test_no_script_calls_anything_too_new():
    assert SCRIPTS
    texts = {path.name: path.read_text(encoding="utf-8") for path in SCRIPTS}
    assert [(name, call) for name, text in texts.items() for call in TOO_NEW_CALLS.split() if f".{call}(" in text] == []


PAGE_LAYOUT = "workbench workbench-panes board why learn learn-answer learn-converter classes-clock studio-editor"


@pytest.mark.parametrize("name", PAGE_LAYOUT.split())
def test_layout_and_marks_do_without_has(name):
    """Firefox before 121 drops the whole rule. Elsewhere, `:has()` only polishes."""
    assert ":has(" not in STYLES[0].with_name(f"{name}.css").read_text(encoding="utf-8")
