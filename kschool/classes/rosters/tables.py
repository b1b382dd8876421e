"""This reads the tables of a CSV or XLSX file as text. Size is checked before anything is parsed."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple
from zipfile import ZipFile

from django.utils.translation import gettext as _

from kschool.classes.rosters import BadRoster

LARGEST_FILE = 2 * 1024 * 1024
MOST_ROWS, MOST_COLUMNS, MOST_SHEETS = 20_000, 60, 10
_LARGEST_UNPACKED, _MOST_TAGS, _MOST_STYLE_TAGS = 16 * 1024 * 1024, 600_000, 50_000
_EXACT_DIGITS = 15
"""A spreadsheet rounds a number that has more."""


class Table(NamedTuple):
    sheet: str
    rows: Iterator[tuple[int, list[str]]]
    """Each row comes with the number of its line."""


def too_large() -> BadRoster:
    return BadRoster(_("This file is too large for a roster. Keep only the student IDs and names, under 2 MB."))


def tables_in(content: bytes) -> Iterator[Table]:
    """A workbook gives its sheets, and a text gives a table for each separator that might split it."""
    if not content:
        raise BadRoster(_("This file is empty."))
    if len(content) > LARGEST_FILE:
        raise too_large()
    if content.startswith(b"PK\x03\x04"):
        return _sheets(content)
    if content.startswith(b"\xd0\xcf\x11\xe0"):
        raise BadRoster(_("This is an old .xls file, or has a password. Save it as .xlsx, with no password."))
    try:
        text = content.decode("utf-8-sig")
    except UnicodeDecodeError:
        text = None
    if text is None or "\0" in text:
        raise BadRoster(_("This file is not in UTF-8. Save it as .xlsx, or as “CSV UTF-8”."))
    return (Table("", _lines(text, separator)) for separator in ",;\t|，")


def _lines(text: str, separator: str) -> Iterator[tuple[int, list[str]]]:
    reader, line = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True), 1
    try:
        for row in reader:
            if line > MOST_ROWS and any(row):
                raise too_large()
            within = (part for cell in row for part in cell.splitlines()[1:])
            if any(part.count(separator) >= max(len(row) - 1, 1) for part in within):
                raise csv.Error  # A cell has swallowed the rows that follow it.
            yield line, row[:MOST_COLUMNS]
            line = reader.line_num + 1
    except csv.Error:
        raise BadRoster(_("Line %(line)d cannot be read. Look for a quote left open.") % {"line": line}) from None


def _sheets(content: bytes) -> Iterator[Table]:
    from openpyxl import load_workbook  # It is large, and most processes never read a roster.

    try:
        _check_size(ZipFile(io.BytesIO(content)))
        book = load_workbook(io.BytesIO(content), read_only=True, data_only=True, keep_links=False)
        shown = [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"]
        for sheet in sorted(shown, key=lambda each: each is not book.active)[:MOST_SHEETS]:
            yield Table(sheet.title, enumerate(_cells(sheet), 1))
    except BadRoster:
        raise
    except Exception:  # A damaged workbook makes openpyxl raise almost anything.
        raise BadRoster(_("This file is damaged, or is not an Excel workbook. Save it again as .xlsx.")) from None


def _check_size(archive: ZipFile) -> None:
    """ZipFile never unpacks more than a member declares."""
    members = archive.infolist()
    if sum(member.file_size for member in members) > _LARGEST_UNPACKED:
        raise too_large()
    tags = {member.filename: archive.read(member).count(b"<") for member in members if "media" not in member.filename}
    if sum(tags.values()) > _MOST_TAGS or tags.get("xl/styles.xml", 0) > _MOST_STYLE_TAGS:
        raise too_large()


def _cells(sheet: Any) -> list[list[str]]:
    sheet.reset_dimensions()  # Exporters often state a wrong size.
    rows = sheet.iter_rows(max_col=MOST_COLUMNS)
    kept = [[_shown(cell) for cell in row] if _is_filled(row) else [] for row in islice(rows, MOST_ROWS)]
    if any(map(_is_filled, islice(rows, MOST_ROWS))):
        raise too_large()
    return kept


def _is_filled(row: Any) -> bool:
    return any(cell.value is not None for cell in row)


def _shown(cell: Any) -> str:
    """A number keeps the leading zeros that its format shows."""
    value = cell.value
    if type(value) not in (int, float):
        return "" if value is None else str(value)
    if abs(value) >= 10**_EXACT_DIGITS:
        return f"{value:E}"
    if value != int(value):
        return str(value)
    return str(int(value)).zfill(len(cell.number_format) if re.fullmatch("0+", cell.number_format or "") else 0)
