"""An origin is a scheme, a host and a port. Every address that a platform gives us is checked against its own."""

import re
from collections.abc import Collection
from urllib.parse import urlsplit

from kschool.lti.problems import Problem

_LOOPBACK = ("localhost", "127.0.0.1")
_USUAL_PORTS = {"http": 80, "https": 443}
# Parsers disagree about addresses with a user name or a backslash, so there is no room for either.
_PLAIN = re.compile(r"https?://[a-z0-9.-]+(:\d+)?([/?#][!-~]*)?", re.IGNORECASE | re.ASCII)


def origin_of(url: str) -> str:
    """Plain HTTP is for trying things on one machine."""
    if not _PLAIN.fullmatch(url):
        raise Problem("insecure", url)
    parts = urlsplit(url)
    try:
        port = parts.port
    except ValueError:
        raise Problem("insecure", url) from None
    if parts.scheme != "https" and parts.hostname not in _LOOPBACK:
        raise Problem("insecure", url)
    suffix = "" if port in (None, _USUAL_PORTS[parts.scheme]) else f":{port}"
    return f"{parts.scheme}://{parts.hostname}{suffix}"


def origins_of(*urls: str) -> list[str]:
    return list(dict.fromkeys(map(origin_of, urls)))


def require_within(origins: Collection[str], url: str) -> None:
    origin = origin_of(url)
    if origin not in origins:
        raise Problem("foreign host", origin)
