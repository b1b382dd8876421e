"""An exercise is one self-contained text. A variant of it is a question."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from kschool.course.identity import Identity, check_identity
from kschool.course.prose import Prose
from kschool.course.questions import TYPES
from kschool.course.questions.base import Question
from kschool.course.reading import READING_UNITS, Fault, Fields, Value, clean, parse
from kschool.course.variants import Variant, draw, substitute
from kschool.engine.caching import MIB, memoize
from kschool.engine.limits import LimitExceeded, budget, spend
from kschool.explain.advice import limit_message


@dataclass(frozen=True)
class Exercise:
    """Nothing is read until it is needed; then a faulty text raises Fault."""

    id: str
    """The id is `folder/name`, by which addresses and pools refer to it. Work is stored under `uid`."""
    text: str = field(repr=False)
    """A snapshot stores this text under its digest."""
    file: str = "exercise.yaml"
    given_identity: Identity | None = None

    @property
    def identity(self) -> Identity:
        return self.given_identity or Identity(self.id)

    @property
    def uid(self) -> str:
        return self.identity.uid

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(clean(self.text).encode(errors="replace")).hexdigest()

    @property
    def title(self) -> Prose:
        return self.question().title

    @property
    def type(self) -> str:
        return self.question().type

    def variant(self, seed: int) -> Variant:
        return draw(_header(self.text, self.file).variants, seed)

    def question(self, variant: Variant | int = 0) -> Question:
        """A stored variant keeps its values; a variable added to the exercise since is drawn from its seed."""
        if isinstance(variant, int):
            variant = Variant(variant)
        values = variant.values
        if not values.keys() >= _variables(self.text, self.file):
            values = self.variant(variant.seed).values | values
        # Where only the values matter, the students who drew the same ones share a question and its simulations.
        seed = variant.seed if _header(self.text, self.file).kind.shuffles else 0
        return _question(self.text, self.file, seed, tuple(sorted(values.items())))


class _Header(NamedTuple):
    """The fields that all variants of an exercise share."""

    kind: type[Question]
    variants: dict[str, Value]


@memoize(16 * MIB)
def _header(text: str, file: str) -> _Header:
    fields = Fields(parse(clean(text), file))
    fields.check_format()
    check_identity(fields, text)
    return _Header(TYPES[fields["type"].one_of(TYPES)], fields.entries("variants"))


@memoize(16 * MIB)
def _variables(text: str, file: str) -> frozenset[str]:
    return frozenset(draw(_header(text, file).variants, 0).values)


@memoize(48 * MIB)
def _question(text: str, file: str, seed: int, values: tuple[tuple[str, str], ...]) -> Question:
    variant = Variant(seed, dict(values))
    kind = _header(text, file).kind

    def read(fields: Fields) -> Question:
        fields.asked |= {"format", "type", "variants", *Identity._fields}
        return kind(fields, variant)

    with reading(file):
        return parse(substitute(clean(text), variant.values, file), file).read(read)


@contextmanager
def reading(file: str) -> Iterator[None]:
    """Reading one file has a budget of work, and passing a limit there is a Fault."""
    try:
        with budget(READING_UNITS):
            yield
    except LimitExceeded as error:
        raise too_large(file, error) from None


def too_large(file: str, error: LimitExceeded) -> Fault:
    spend(0)  # If it is the caller's budget that has run out, the file is not at fault.
    return Fault(file, 1, limit_message(error))
