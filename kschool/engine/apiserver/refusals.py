"""The ways in which the API server says no."""

from collections.abc import Sequence
from enum import StrEnum, auto
from typing import Self

from kschool.engine.cluster import Key
from kschool.engine.manifests import Json, refusal
from kschool.engine.manifests.go import aggregated
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.refusals import BULLET
from kschool.engine.problems import Path, Problem, errors_in


class Code(StrEnum):
    OBJECT_NOT_FOUND = auto()
    OBJECT_EXISTS = auto()
    OBJECT_PROTECTED = auto()
    OBJECT_REPLACED = auto()
    NAME_NEEDED = auto()
    NAMESPACE_NOT_FOUND = auto()
    NAMESPACE_CONFLICT = auto()
    PRIORITY_CLASS_NOT_FOUND = auto()
    SET_BY_PRIORITY_CLASS = auto()
    SECOND_DEFAULT_PRIORITY = auto()
    RUNTIME_CLASS_NOT_FOUND = auto()
    RUNTIME_CLASS_SELECTOR = auto()
    RUNTIME_CLASS_OVERHEAD = auto()
    SERVICE_ACCOUNT_NOT_FOUND = auto()
    POD_SECURITY = auto()
    OUTSIDE_LIMIT_RANGE = auto()
    LIMIT_RANGE_DEFAULTED = auto()
    QUOTA_EXCEEDED = auto()
    QUOTA_NEEDS_RESOURCES = auto()
    CLAIM_NOT_EXPANDABLE = auto()
    CLAIM_BEING_DELETED = auto()
    NODE_PORT_TAKEN = auto()
    CLUSTER_IP_TAKEN = auto()
    CLUSTER_IP_RANGE = auto()
    SERVICE_POOL_FULL = auto()
    BUDGET_SPENT = auto()
    BUDGETS_OVERLAP = auto()
    PATCH_FAILED = auto()
    PATCH_OPERATION_FAILED = auto()
    NODE_STATUS_IGNORED = auto()


class StatusError(Exception):
    """`message` is what kubectl prints; `reason` and `detail` are the API server's own answer."""

    def __init__(self, message: str, problems: Sequence[Problem], reason: str = "", detail: str = "") -> None:
        super().__init__(message, problems, reason, detail)
        self.message, self.problems, self.reason, self.detail = message, tuple(problems), reason, detail or message

    def __str__(self) -> str:
        return self.message

    @classmethod
    def answer(cls, reason: str, detail: str, code: Code, path: Path = (), **facts: str | int) -> Self:
        problem = Problem(code, facts, path=path, message=detail)
        return cls(f"Error from server ({reason}): {detail}", [problem], reason, detail)

    def in_file(self, file: str, doing: str = "creating") -> str:
        """Return what kubectl prints when the object came from a file."""
        lead = f"Error from server ({self.reason}): " if self.reason else "Error from server: "
        return (
            f'{lead}error when {doing} "{file}": {self.detail}' if self.message == lead + self.detail else self.message
        )


def not_found(key: Key) -> StatusError:
    detail = f'{KINDS[key.kind].group_resource} "{key.name}" not found'
    return StatusError.answer("NotFound", detail, Code.OBJECT_NOT_FOUND, kind=key.kind, name=key.name)


def forbidden(manifest: Json, why: str, code: Code, path: Path = (), **facts: str | int) -> StatusError:
    name = manifest["metadata"].get("name") or manifest["metadata"].get("generateName", "")
    detail = f'{KINDS[manifest["kind"]].group_resource} "{name}" is forbidden: {why}'
    return StatusError.answer("Forbidden", detail, code, path, **facts)


def refuse_errors(manifest: Json, problems: Sequence[Problem]) -> None:
    """Raise if decoding or validation found an error."""
    errors = errors_in(problems)
    if errors:
        message = refusal(manifest, errors)
        complaints = aggregated([part for error in errors for part in error.message.split(BULLET)])
        if any("stage" in error.facts for error in errors):
            raise StatusError(message, problems, "BadRequest", complaints)
        kind = KINDS[manifest["kind"]].group_kind
        detail = f'{kind} "{manifest["metadata"].get("name", "")}" is invalid: {complaints}'
        raise StatusError(message, problems, "Invalid", detail)


def already_exists(key: Key) -> StatusError:
    detail = f'{KINDS[key.kind].group_resource} "{key.name}" already exists'
    path = ("metadata", "name")
    return StatusError.answer("AlreadyExists", detail, Code.OBJECT_EXISTS, path, kind=key.kind, name=key.name)


def namespace_conflict(own: str, given: str) -> StatusError:
    """kubectl itself refuses a file that names another namespace than `-n` does."""
    message = (
        f'error: the namespace from the provided object "{own}" does not match the namespace "{given}". '
        f"You must pass '--namespace={own}' to perform this operation."
    )
    problem = Problem(
        Code.NAMESPACE_CONFLICT, {"own": own, "given": given}, path=("metadata", "namespace"), message=message
    )
    return StatusError(message, [problem])
