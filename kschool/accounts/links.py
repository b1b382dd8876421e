"""Addresses that are handed to someone else."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest


def absolute(request: HttpRequest, path: str) -> str:
    return settings.PUBLIC_URL + path if settings.PUBLIC_URL else request.build_absolute_uri(path)


def is_local(link: str) -> bool:
    """Such a link works only on the computer that serves it."""
    host = urlsplit(link).hostname or ""
    try:
        return ip_address(host).is_loopback or ip_address(host).is_unspecified
    except ValueError:
        return host.rpartition(".")[2] == "localhost"
