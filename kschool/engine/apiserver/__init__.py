"""The API server: every write is defaulted, admitted and validated before it is stored."""

from kschool.engine.apiserver.applying import LAST_APPLIED, Applied, apply, apply_documents
from kschool.engine.apiserver.builtin import bootstrap
from kschool.engine.apiserver.refusals import Code, StatusError, not_found
from kschool.engine.apiserver.removal import delete, evict
from kschool.engine.apiserver.writes import create, update

__all__ = [
    "LAST_APPLIED",
    "Applied",
    "Code",
    "StatusError",
    "apply",
    "apply_documents",
    "bootstrap",
    "create",
    "delete",
    "evict",
    "not_found",
    "update",
]
