"""What the terminal has to tell a learner, beside what kubectl prints."""

from collections.abc import Collection, Iterable
from enum import StrEnum, auto
from itertools import islice

from kschool.engine.manifests.slips import closest
from kschool.engine.problems import Problem

_NAMES_SHOWN = 16
_NAMES_COMPARED = 200


class Code(StrEnum):
    FIELD_HELP = auto()
    DID_YOU_MEAN = auto()
    UNKNOWN_COMMAND = auto()
    NOT_SIMULATED = auto()
    FLAG_NOT_SIMULATED = auto()
    VERB_FIRST = auto()
    TYPE_NOT_SIMULATED = auto()
    SHELL_SYNTAX = auto()
    UNSET_VARIABLE = auto()
    SHELL_FULL = auto()
    ONE_CONTEXT = auto()
    FILE_OPENED = auto()
    UNCLOSED_QUOTE = auto()
    PLACEHOLDER = auto()
    REAL_NAMES = auto()
    NO_NAMES = auto()
    OTHER_NAMESPACE = auto()
    REAL_FILES = auto()
    NO_FILES = auto()
    REAL_TYPES = auto()
    FILE_NAME = auto()
    NO_NETWORK = auto()
    NO_WATCH = auto()
    EDIT_OPENED = auto()
    NEEDS_OVERWRITE = auto()
    LABEL_FORM = auto()
    REAL_TAINTS = auto()
    NO_TAINTS = auto()
    TAINT_FORM = auto()
    DRAIN_DAEMONSETS = auto()
    DRAIN_BARE_PODS = auto()
    DRAIN_LOCAL_DATA = auto()
    ROLLOUT_STUCK = auto()
    NOT_SCALABLE = auto()
    CREATE_FROM_FILE = auto()
    STATUS_SUBRESOURCE = auto()
    BAD_JSON = auto()
    SORT_FIELD = auto()
    WAITS_FOR_EVER = auto()
    STILL_IN_USE = auto()


class Topic(StrEnum):
    """The terminal has a help topic, and so has each verb."""

    KUBECTL = auto()
    ANNOTATE = auto()
    APPLY = auto()
    AUTOSCALE = auto()
    CONFIG = auto()
    CORDON = auto()
    CREATE = auto()
    DELETE = auto()
    DESCRIBE = auto()
    DRAIN = auto()
    EDIT = auto()
    EVENTS = auto()
    EXPLAIN = auto()
    EXPOSE = auto()
    GET = auto()
    LABEL = auto()
    PATCH = auto()
    REPLACE = auto()
    ROLLOUT = auto()
    RUN = auto()
    SCALE = auto()
    SET = auto()
    TAINT = auto()
    UNCORDON = auto()
    VERSION = auto()
    WAIT = auto()
    API_RESOURCES = "api-resources"


def error(code: Code, **facts: str | int) -> Problem:
    return Problem(code, facts)


def note(code: Code | Topic, **facts: str | int) -> Problem:
    return Problem(code, facts, "note")


def some(names: Iterable[str]) -> str:
    """Join as many names as anyone would read."""
    listed = sorted(names)
    return ", ".join(listed[:_NAMES_SHOWN] + ["…"] * (len(listed) > _NAMES_SHOWN))


def real_names(kind: str, typed: str, names: Collection[str]) -> list[Problem]:
    """Return advice for a name that is not one of these."""
    code = Code.REAL_NAMES if names else Code.NO_NAMES
    return [error(code, kind=kind, name=typed, names=some(names)), *nearest(typed, names)]


def nearest(typed: str, known: Iterable[str]) -> list[Problem]:
    """Suggest the likeliest meaning of a mistyped word, if there is one."""
    meant = closest(typed, islice(known, _NAMES_COMPARED))
    return [note(Code.DID_YOU_MEAN, typed=typed, meant=meant)] if meant else []
