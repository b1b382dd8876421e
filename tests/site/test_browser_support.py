"""The styles use nothing that the oldest supported browsers (docs/students.md) would drop."""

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


PAGE_LAYOUT = "workbench workbench-panes board why learn learn-answer learn-converter classes-clock studio-editor"


@pytest.mark.parametrize("name", PAGE_LAYOUT.split())
def test_layout_and_marks_do_without_has(name):
    """Firefox before 121 drops the whole rule. Elsewhere, `:has()` only polishes."""
    assert ":has(" not in STYLES[0].with_name(f"{name}.css").read_text(encoding="utf-8")
