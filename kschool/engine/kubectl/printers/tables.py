"""The tables of `kubectl get`: the usual one, and custom columns."""

from itertools import groupby

from kschool.engine.kubectl.call import Call
from kschool.engine.kubectl.failure import Failure
from kschool.engine.kubectl.objects import labels_of
from kschool.engine.kubectl.printers.columns import NAME, Column, columns_of
from kschool.engine.kubectl.printers.formats import reference
from kschool.engine.kubectl.printers.jsonpath import JsonPathError, relaxed
from kschool.engine.kubectl.printers.layout import aligned, go_value, joined, pairs
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.manifests.kinds import KNOWN


def print_tables(call: Call, objects: list[Json], *, with_kind: bool) -> None:
    """Print one table for each run of objects of one kind."""
    for index, (kind, run) in enumerate(groupby(objects, key=lambda manifest: manifest["kind"])):
        if index and not call.flags.on("no-headers"):
            call.say("")
        print_columns(call, _usual_columns(call, kind, with_kind), list(run))


def print_columns(call: Call, columns: list[Column], objects: list[Json]) -> None:
    spend(2 * len(columns) * len(objects))
    headings = [] if call.flags.on("no-headers") else [[column.heading for column in columns]]
    try:
        rows = [[column.text(manifest, call.cluster.now) for column in columns] for manifest in objects]
    except JsonPathError as fault:
        call.write(aligned(headings))
        raise Failure(f"error: {fault}") from None
    call.write(aligned(headings + rows))


def custom_columns(specification: str) -> list[Column]:
    if not specification:
        raise Failure("error: custom-columns format specified but no custom columns given")
    return [_custom_column(part) for part in specification.split(",")]


def _custom_column(part: str) -> Column:
    heading, colon, expression = part.partition(":")
    if not colon:
        raise Failure(f"error: unexpected custom-columns spec: {part}, expected <header>:<json-path-expr>")
    path = relaxed(expression)
    return Column(heading, lambda manifest: joined(map(go_value, path.find(manifest))))


def _usual_columns(call: Call, kind: str, with_kind: bool) -> list[Column]:
    columns = columns_of(kind, wide=call.flags.text("output") == "wide")
    if with_kind:
        columns = [Column("NAME", reference) if column == NAME else column for column in columns]
    if call.flags.on("all-namespaces") and KNOWN[kind].namespaced:
        columns.insert(0, Column("NAMESPACE", lambda manifest: manifest["metadata"]["namespace"]))
    columns += map(_label_column, call.flags.listed("label-columns"))
    if call.flags.on("show-labels"):
        columns.append(Column("LABELS", lambda manifest: joined(pairs(labels_of(manifest)))))
    return columns


def _label_column(key: str) -> Column:
    return Column(key.rpartition("/")[2].upper(), lambda manifest: labels_of(manifest).get(key, ""))
