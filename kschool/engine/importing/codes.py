"""Why an export cannot be read. A fact says where, and never quotes a value: it might be a secret."""

from enum import StrEnum, auto

from kschool.engine.problems import Problem


class Code(StrEnum):
    NOT_UTF8 = auto()
    BROKEN_JSON = auto()
    BROKEN_YAML = auto()
    NO_NODES = auto()
    NO_NAME = auto()
    BAD_FIELD = auto()
    FROZEN_WORKLOAD = auto()


class BadExport(Exception):
    def __init__(self, code: Code, **facts: str | int) -> None:
        super().__init__(code)
        self.problem = Problem(code, facts)
