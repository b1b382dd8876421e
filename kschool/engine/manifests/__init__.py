"""From text to objects that are decoded, defaulted and validated as the API server does it, and know their lines."""

from kschool.engine.problems import Problem

from .codes import Text
from .defaults import with_defaults
from .document import Document, read
from .dumping import dump
from .recognition import decode
from .refusals import refusal
from .schema import Json
from .validating import validate, validate_update

__all__ = [
    "Document",
    "Json",
    "check",
    "decode",
    "dump",
    "read",
    "refusal",
    "validate",
    "validate_update",
    "with_defaults",
]


def check(text: str) -> list[Problem]:
    """Return every problem that can be found without a cluster, with its lines."""
    problems: list[Problem] = []
    documents = read(text)
    for document in documents:
        problems += document.problems
        if document.ok and document.simulated:
            problems += map(document.locate, validate(with_defaults(document.manifest)))
    return problems if documents else [Problem(Text.EMPTY, severity="note", line=1)]
