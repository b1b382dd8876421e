"""Rows of text and numbers become CSV and XLSX files, in which text stays text."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from openpyxl import Workbook
from openpyxl.cell import Cell, WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font
from openpyxl.utils import get_column_letter

Value = str | float | None
Rows = Sequence[Sequence[Value]]
"""The first holds the headings."""

# Where the list separator is not a comma, a spreadsheet starts a new cell at any of these, even inside quotes.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-+=@＝＋－＠])")
_NAMING_COLUMNS = 2


def as_csv(rows: Rows) -> bytes:
    """Excel reads a file as UTF-8 only if it starts with the byte order mark."""
    text = io.StringIO()
    csv.writer(text).writerows([_defused(each) if isinstance(each, str) else each for each in row] for row in rows)
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(sheets: Mapping[str, Rows]) -> bytes:
    """The headings, and the columns that name a row, stay in view."""
    book = Workbook(write_only=True)
    for title, (headings, *rows) in sheets.items():
        sheet = book.create_sheet(title)
        sheet.freeze_panes = f"{get_column_letter(_NAMING_COLUMNS + 1)}2"
        for number in range(1, len(headings) + 1):
            sheet.column_dimensions[get_column_letter(number)].width = 18
        sheet.append(_headings(_text(WriteOnlyCell(sheet), str(each)) for each in headings))
        for row in rows:
            sheet.append([_text(WriteOnlyCell(sheet), each) if isinstance(each, str) else each for each in row])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _defused(text: str) -> str:
    return _FORMULA.sub(r"\1'", text)


def _text(cell: Cell, text: str) -> Cell:
    cell.value = ILLEGAL_CHARACTERS_RE.sub("", text)
    cell.data_type = "s"  # openpyxl takes `=1+1` for a formula, and `#N/A` for an error.
    if text[:1].isdigit() or _FORMULA.match(text):
        cell.number_format = "@"  # So that it is still text after someone edits the cell.
    return cell


def _headings(cells: Iterable[Cell]) -> list[Cell]:
    headings = list(cells)
    for cell in headings:
        cell.font, cell.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
    return headings
