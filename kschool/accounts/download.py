"""A person's data goes into a ZIP file, with a JSON file for each table."""

import io
import json
import zipfile
from collections.abc import Iterable
from typing import Any, cast

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import Q, QuerySet
from django.dispatch import Signal
from django.utils.translation import gettext as _

from kschool.accounts.holdings import Person, Table, rows_of, rows_signed_by

UNTOLD = frozenset({"password", "digest", "personal_code", "browser", "seed", "faults"})
"""These columns are secrets, or would give a question's answer away."""

find_unreleased = Signal()
"""It is sent with a `person`. A receiver returns, for each table, a condition on the rows that they may not see yet."""
find_summaries = Signal()
"""It is sent with a `person`. A receiver returns rows that are worked out and not stored, under a file's name."""


def archive_of(person: Person) -> bytes:
    unreleased: dict[Table, Q] = {}
    for _receiver, conditions in find_unreleased.send(None, person=person):
        unreleased |= cast("dict[Table, Q]", conditions)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("README.txt", _read_me())
        for rows in rows_of(person):
            _write_table(archive, rows.exclude(unreleased.get(rows.model, Q())))
        for _receiver, summaries in find_summaries.send(None, person=person):
            for name, summary in cast("dict[str, list[object]]", summaries).items():
                _write(archive, name, summary)
        if person.user:
            _write(archive, "authored", _authored(rows_signed_by(person.user)))
    return file.getvalue()


def _write_table(archive: zipfile.ZipFile, rows: QuerySet[Any]) -> None:
    if not rows.exists():
        return
    table = rows.model._meta
    columns = [field.attname for field in table.concrete_fields if field.name not in UNTOLD]
    _write(archive, table.db_table, rows.values(*columns).iterator(chunk_size=100))
    if table.label == "workbench.TextUse":
        texts = apps.get_model("workbench.Text").objects.filter(pk__in=rows.values("text"))
        for digest, content in texts.values_list("pk", "content").iterator(chunk_size=1):
            archive.writestr(f"texts/{digest}.txt", bytes(content))


def _authored(tables: Iterable[QuerySet[Any]]) -> list[dict[str, object]]:
    """What such a row says is about somebody else."""
    return [{"table": rows.model._meta.db_table, "ids": list(rows.values_list("pk", flat=True))} for rows in tables]


def _write(archive: zipfile.ZipFile, name: str, rows: Iterable[object]) -> None:
    """It holds one row at a time in memory."""
    with archive.open(f"{name}.json", "w") as file:
        file.write(b"[")
        for number, row in enumerate(rows):
            text = json.dumps(row, cls=DjangoJSONEncoder, ensure_ascii=False, indent=1)
            file.write((",\n" if number else "\n").encode() + text.encode(errors="backslashreplace"))
        file.write(b"\n]\n")


def _read_me() -> str:
    return _(
        "Each JSON file has your rows of one table, and texts/ has the long texts that they name. Passwords and other "
        "secrets are left out. So are results that your class has not released yet: download again after the release."
    )
