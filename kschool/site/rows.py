"""Rows by the values of their fields, for the queries that every edit makes.

A QuerySet builds its SQL anew each time, which takes several times as long as the database needs to answer. Here the
SQL of each kind of query is built once. No manager has a say: its filters do not apply, and no signal is sent.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import cache
from typing import Any, TypeVar, cast

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import BigIntegerField, Field, Model, QuerySet
from django.db.models.expressions import Col
from django.http import Http404

M = TypeVar("M", bound=Model)


def select(model: type[M], /, **equal: object) -> list[M]:
    """Return the rows with these values, in the model's order. A relation takes a key, and None matches nothing."""
    if any(isinstance(value, int) and abs(value) > BigIntegerField.MAX_BIGINT for value in equal.values()):
        return []  # An address may hold such a number, which SQLite refuses.
    database = connections[DEFAULT_DB_ALIAS]
    with database.cursor() as cursor:
        cursor.execute(_select_sql(model, tuple(equal)), _parameters(model, equal))
        found = [list(values) for values in cursor.fetchall()]
    for values in found:
        for index, column, convert in _converters(model):
            values[index] = convert(values[index], column, database)
    names = [field.attname for field in model._meta.concrete_fields]
    return [model.from_db(DEFAULT_DB_ALIAS, names, values) for values in found]


def first(model: type[M], /, **equal: object) -> M | None:
    return next(iter(select(model, **equal)), None)


def get_or_404(model: type[M], /, **equal: object) -> M:
    found = first(model, **equal)
    if found is None:
        raise Http404
    return found


def related(row: Model, name: str) -> list[Any]:
    """Return `list(row.<name>.all())` for a reverse foreign key. As there, prefetched rows need no query."""
    prefetched = getattr(row, "_prefetched_objects_cache", {})
    if name in prefetched:
        return list(prefetched[name])
    key = getattr(type(row), name).field
    found = select(key.model, **{key.name: row.pk})
    for each in found:
        key.set_cached_value(each, row)
    return found


def fetch(query: Callable[[], QuerySet[Any, Any]]) -> list[tuple[Any, ...]]:
    """Run a `values_list` that is the same every time. The values are the database driver's, and not converted."""
    with connection.cursor() as cursor:
        cursor.execute(*_compiled(query))
        return list(cursor.fetchall())


def update(model: type[Model], changes: Mapping[str, object], /, **equal: object) -> int:
    """Return how many rows were changed."""
    sql = _update_sql(model, tuple(changes), tuple(equal))
    with connection.cursor() as cursor:
        cursor.execute(sql, _parameters(model, changes) + _parameters(model, equal))
        return int(cursor.rowcount)


@cache
def _compiled(query: Callable[[], QuerySet[Any, Any]]) -> tuple[str, tuple[Any, ...]]:
    return query().query.sql_with_params()


@cache
def _select_sql(model: type[Model], equal: tuple[str, ...]) -> str:
    columns = ", ".join(_column(model, field.name) for field in model._meta.concrete_fields)
    ordering = map(str, model._meta.ordering or [model._meta.pk.name])
    order = ", ".join(_column(model, name.lstrip("-")) + " DESC" * name.startswith("-") for name in ordering)
    return f"SELECT {columns} FROM {_table(model)} WHERE {' AND '.join(_equations(model, equal))} ORDER BY {order}"


@cache
def _converters(model: type[Model]) -> list[tuple[int, Col, Callable[..., object]]]:
    """These are the backend's and the fields' own, in the order in which a QuerySet applies them."""
    columns = [field.get_col(model._meta.db_table) for field in model._meta.concrete_fields]
    return [
        (index, column, convert)
        for index, column in enumerate(columns)
        for convert in (*connection.ops.get_db_converters(column), *column.get_db_converters(connection))
    ]


@cache
def _update_sql(model: type[Model], changes: tuple[str, ...], equal: tuple[str, ...]) -> str:
    assignments, conditions = ", ".join(_equations(model, changes)), " AND ".join(_equations(model, equal))
    return f"UPDATE {_table(model)} SET {assignments} WHERE {conditions}"


def _parameters(model: type[Model], values: Mapping[str, object]) -> list[Any]:
    database = connections[DEFAULT_DB_ALIAS]
    return [_field(model, name).get_db_prep_save(value, database) for name, value in values.items()]


def _equations(model: type[Model], names: Iterable[str]) -> list[str]:
    return [f"{_column(model, name)} = %s" for name in names]


def _table(model: type[Model]) -> str:
    return connection.ops.quote_name(model._meta.db_table)


def _column(model: type[Model], name: str) -> str:
    return connection.ops.quote_name(cast(str, _field(model, name).column))


def _field(model: type[Model], name: str) -> "Field[Any, Any]":
    return cast("Field[Any, Any]", model._meta.get_field(name))
