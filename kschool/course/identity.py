"""The identity of a lesson, quiz or exercise, which stays the same when its file or folder is renamed.

Each of its two fields is a line of the file, so that it is read and written without parsing the rest.
"""

import re
import uuid
from typing import NamedTuple, Self

from django.utils.translation import gettext as _

from kschool.course.reading import Fault, Fields, clean

UNIT_UID = re.compile(r"[\w-]{1,60}", re.ASCII)
EXERCISE_UID = re.compile(r"[\w-]{1,60}(/[\w-]{1,60})?")
"""A file with no `uid` has its `folder/name` for one, and its author may write that down before renaming it."""
_LINE = re.compile(r"^(uid|copy_of): +([\"']?)([^\s\"',]+)\2 *(?:#.*)?(?:\n|\Z)", re.MULTILINE)
_FORMAT_LINE = re.compile(r"^format: +[\"']?[0-9]+[\"']? *(?:#.*)?\n", re.MULTILINE)


class Identity(NamedTuple):
    uid: str
    copy_of: str = ""
    """A copied exercise keeps here the `uid` of the original, however many copies lie between them."""

    @classmethod
    def new(cls) -> Self:
        return cls(new_uid())

    @property
    def original(self) -> str:
        return self.copy_of or self.uid

    def for_copy(self) -> "Identity":
        return Identity(new_uid(), self.original)


def new_uid() -> str:
    return str(uuid.uuid4())


def read_identity(text: str, file: str, pattern: re.Pattern[str] = EXERCISE_UID) -> Identity:
    """A field that the text lacks is empty. A value that cannot be stored raises Fault."""
    text = clean(text)
    values = {}
    for line in _LINE.finditer(text):
        name, _quote, value = line.groups()
        number = text.count("\n", 0, line.start()) + 1
        if name in values:
            raise Fault(file, number, _("`{name}` is given twice.").format(name=name))
        if not pattern.fullmatch(value):
            raise Fault(file, number, _malformed(name))
        values[name] = value
    return Identity(values.get("uid", ""), values.get("copy_of", ""))


def check_identity(fields: Fields, text: str, names: tuple[str, ...] = Identity._fields) -> None:
    """This refuses a field that YAML finds and `read_identity` does not, since it would be ignored."""
    lines = {name: value for name, _quote, value in _LINE.findall(clean(text))}
    for name in names:
        value = fields.get(name)
        if value is not None and value.data != lines.get(name):
            value.refuse(_malformed(name))


def without_identity(text: str) -> str:
    return _LINE.sub("", text)


def with_identity(text: str, identity: Identity) -> str:
    """The lines go after that of `format`. A text that has no such line is left without them."""
    lines = "".join(f"{name}: {value}\n" for name, value in identity._asdict().items() if value)
    return _FORMAT_LINE.sub(lambda format_line: format_line[0] + lines, without_identity(text), count=1)


def uid_line(text: str) -> int:
    lines = (line for line in _LINE.finditer(text) if line[1] == "uid")
    return next((text.count("\n", 0, line.start()) + 1 for line in lines), 1)


def same_uid_message(one: str, other: str) -> str:
    message = _("`{one}` has the same `uid` as `{other}`. Delete that line from the copy, or keep only one of them.")
    return message.format(one=one, other=other)


def _malformed(name: str) -> str:
    return _("Write `{name}` on a line of its own, with at most 60 letters, digits and `-`.").format(name=name)
