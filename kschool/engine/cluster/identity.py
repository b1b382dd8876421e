"""Keys, generated names, uids and timestamps tell objects apart, all without chance."""

import zlib
from datetime import UTC, datetime, timedelta
from functools import lru_cache
from typing import NamedTuple, Self

from kschool.engine.manifests import Json

EPOCH = 1_767_258_000
"""Every virtual clock starts at 09:00 UTC on 1 January 2026."""

_UNIX_EPOCH = datetime(1970, 1, 1, tzinfo=UTC)
_THIRTY_DIGITS = 16**30 - 1
NAME_ALPHABET = "bcdfghjklmnpqrstvwxz2456789"
_BASE = len(NAME_ALPHABET)
_PLACES = [_BASE**digit for digit in range(5)]
_LONGEST_PREFIX = 58
# The stride shares no factor with the size of the alphabet, so every ordinal gets a suffix of its own.
_STRIDE = 8_868_113


class Key(NamedTuple):
    kind: str
    namespace: str
    """The namespace is empty for a cluster-scoped kind."""
    name: str

    @classmethod
    def of(cls, manifest: Json) -> Self:
        metadata = manifest["metadata"]
        return cls(manifest["kind"], metadata.get("namespace", ""), metadata["name"])

    @property
    def address(self) -> str:
        """A tie's pick and the board's selection name a pod in this form."""
        return f"{self.namespace}/{self.name}"


def controller_of(metadata: Json) -> Key | None:
    for owner in metadata.get("ownerReferences", ()):
        if owner.get("controller"):
            return Key(owner["kind"], metadata.get("namespace", ""), owner["name"])
    return None


def generated_name(prefix: str, ordinal: int) -> str:
    """Stored commands hold these names, so the result must never change."""
    number = zlib.crc32(prefix.encode()) + ordinal * _STRIDE
    suffix = ""
    for place in _PLACES:
        suffix += NAME_ALPHABET[number // place % _BASE]
    return prefix[:_LONGEST_PREFIX] + suffix


def uid(serial: int) -> str:
    digits = (serial * 0x9E3779B97F4A7C15F39CC0605CEDC9 & _THIRTY_DIGITS).to_bytes(15).hex()
    return f"{digits[:8]}-{digits[8:12]}-4{digits[12:15]}-8{digits[15:18]}-{digits[18:]}"


def moment(seconds: int) -> datetime:
    """This is plain arithmetic, because the system's calendar covers fewer years on Windows than Kubernetes' does."""
    return _UNIX_EPOCH + timedelta(0, seconds)


def uid_of_name(key: Key) -> str:
    """Return a uid that no serial gives."""
    return uid(2**64 + zlib.crc32("/".join(key).encode()))


@lru_cache(maxsize=256)
def timestamp(seconds: int) -> str:
    return moment(seconds).isoformat().replace("+00:00", "Z")


def seconds_of(text: str) -> int:
    """A time with no zone is in UTC, and not in the machine's own zone."""
    parsed = datetime.fromisoformat(text)
    return int((parsed if parsed.tzinfo else parsed.replace(tzinfo=UTC)).timestamp())
