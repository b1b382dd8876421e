"""Finds text that has become markup, or a formula."""

import csv
import io
from html.parser import HTMLParser

import openpyxl

FRAGMENTS = ("html", "form", "lists", "parts")
"""The keys of JSON answers whose values the pages' scripts put in as HTML."""


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.found = []

    def handle_starttag(self, tag, attrs):
        values = {name: (value or "").lower() for name, value in attrs}
        is_ours = values.get("src", "").startswith("/static/") or values.get("type") == "application/json"
        if (
            tag == "x-evil"
            or (tag == "script" and not is_ours)
            or any(name.startswith("on") or "<" in name or "zz" in name for name in values)
            or any(values.get(name, "").startswith(("javascript:", "data:text")) for name in ("href", "src"))
        ):
            self.found.append(self.get_starttag_text())


def injected(html):
    reader = _Reader()
    reader.feed(html)
    return reader.found


def dangers(visit):
    response = visit.response
    kind = response.get("Content-Type", "").partition(";")[0]
    if kind == "text/html":
        return injected(visit.text)
    if kind == "application/json" and isinstance(answer := response.json(), dict):
        values = [answer[key] for key in FRAGMENTS if answer.get(key)]
        fragments = [each for value in values for each in (value.values() if isinstance(value, dict) else [value])]
        return [found for fragment in fragments for found in injected(fragment)]
    if kind == "text/csv":
        rows = csv.reader(io.StringIO(response.content.decode("utf-8-sig")))
        return [cell for row in rows for cell in row if cell.lstrip().startswith(("=", "+", "-", "@"))]
    if kind.endswith("spreadsheetml.sheet"):
        sheets = openpyxl.load_workbook(io.BytesIO(response.content))
        return [cell.value for sheet in sheets for row in sheet for cell in row if cell.data_type == "f"]
    return []
