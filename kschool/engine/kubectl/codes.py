"""What the terminal has to tell a learner, beside what kubectl prints."""

from collections.abc import Iterable
from enum import StrEnum
from itertools import islice

from kschool.engine.manifests.slips import closest
from kschool.engine.problems import Problem

_NAMES_SHOWN = 16
_NAMES_COMPARED = 200


class Code(StrEnum):
    HELP = "terminal-help"
    VERB_HELP = "verb-help"
    FIELD_HELP = "field-help"
    DID_YOU_MEAN = "did-you-mean"
    UNKNOWN_COMMAND = "unknown-command"
    NOT_SIMULATED = "command-not-simulated"
    TYPE_NOT_SIMULATED = "type-not-simulated"
    SHELL_SYNTAX = "shell-syntax"
    UNCLOSED_QUOTE = "unclosed-quote"
    PLACEHOLDER = "placeholder"
    REAL_NAMES = "real-names"
    OTHER_NAMESPACE = "other-namespace"
    REAL_FILES = "real-files"
    REAL_TYPES = "real-types"
    FILE_NAME = "file-name"
    NO_NETWORK = "no-network"
    NO_WATCH = "no-watch"
    EDIT_OPENED = "edit-opened"
    NEEDS_OVERWRITE = "needs-overwrite"
    LABEL_FORM = "label-form"
    REAL_TAINTS = "real-taints"
    TAINT_FORM = "taint-form"
    DRAIN_DAEMONSETS = "drain-daemonsets"
    DRAIN_BARE_PODS = "drain-bare-pods"
    DRAIN_LOCAL_DATA = "drain-local-data"
    ROLLOUT_STUCK = "rollout-stuck"
    NOT_SCALABLE = "not-scalable"
    CREATE_FROM_FILE = "create-from-file"
    STATUS_SUBRESOURCE = "status-subresource"
    BAD_JSON = "bad-json"
    SORT_FIELD = "sort-field"
    WAITS_FOR_EVER = "waits-for-ever"


def error(code: Code, **facts: str | int) -> Problem:
    return Problem(code, facts)


def note(code: Code, **facts: str | int) -> Problem:
    return Problem(code, facts, "note")


def some(names: Iterable[str]) -> str:
    """A list short enough to read."""
    listed = sorted(names)
    return ", ".join(listed[:_NAMES_SHOWN] + ["…"] * (len(listed) > _NAMES_SHOWN))


def nearest(typed: str, known: Iterable[str]) -> list[Problem]:
    """The likeliest meaning of a mistyped word, if there is one."""
    meant = closest(typed, islice(known, _NAMES_COMPARED))
    return [note(Code.DID_YOU_MEAN, typed=typed, meant=meant)] if meant else []
