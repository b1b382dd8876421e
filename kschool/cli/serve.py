"""kschool serve. Its own process only supervises, and stays small: others load the app."""

import multiprocessing
import os
import socket
import sys
import threading
import time
from argparse import ArgumentParser, Namespace
from concurrent.futures import ProcessPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from ipaddress import ip_address
from urllib.parse import urljoin

import ifaddr
from django.conf import settings
from django.core.management import call_command
from django.db import Error
from django.utils import translation
from django.utils.translation import gettext as _
from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from kschool.cli.bootstrap import SETTINGS, set_up
from kschool.cli.console import Failure
from kschool.site.warmup import end_with_parent


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--host", default="127.0.0.1", help=_("0.0.0.0 serves your network (default: %(default)s)"))
    parser.add_argument("--port", type=int, default=8000, help=_("0 takes a free one (default: %(default)s)"))
    parser.add_argument("--workers", type=int, choices=range(1, 65), metavar="N", help=_("web processes (default: 2)"))


def run(arguments: Namespace) -> int:
    workers = _workers(arguments.workers)
    address, port = _free_address(arguments.host, arguments.port)
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), end_with_parent) as apart:
        greeting = apart.submit(_prepare, address, port, translation.get_language()).result()
    if not ip_address(address).is_loopback and not os.environ.get("KSCHOOL_URL"):
        # Students reach a classroom server by whatever name or number its network gives it.
        os.environ.setdefault("KSCHOOL_ALLOWED_HOSTS", "*")
    # Each allocator arena keeps memory of its own.
    os.environ.setdefault("MALLOC_ARENA_MAX", "2")
    # Left to itself, glibc raises these after the first large text, and then keeps what later ones free.
    os.environ.setdefault("MALLOC_MMAP_THRESHOLD_", str(1 << 20))
    os.environ.setdefault("MALLOC_TRIM_THRESHOLD_", str(4 << 20))
    server = Granian(
        "kschool.site.worker:load",
        factory=True,
        address=address,
        port=port,
        interface=Interfaces.RSGI,
        http=HTTPModes.http1,  # A body of HTTP/2 need not declare its length, and browsers use it only with TLS.
        websockets=False,
        workers=workers,
        backlog=4096,
        backpressure=4096,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    )
    threading.Thread(target=_greet, args=(address, port, greeting), daemon=True).start()
    server.serve()
    return 0


def _workers(asked: int | None) -> int:
    """On Windows, Granian runs one worker whatever it is told."""
    most = 1 if sys.platform == "win32" else None
    if asked and most and asked > most:
        raise Failure(_("On Windows the server has one worker. Leave out --workers, or run it on Linux or macOS."))
    return asked or most or 2


def _prepare(address: str, port: int, language: str | None) -> str:
    """Bring the database and the data folder up to date, and return the greeting."""
    set_up(installed=True)
    from kschool.accounts.invitations import first_instructor_path
    from kschool.site import backups, install

    translation.activate(language or settings.LANGUAGE_CODE)
    try:
        backup = install.upgrade_database()
        if backup:
            print(_("Upgraded the database. The old one is in {path}").format(path=backup))
        install.agree_on_key()
        install.collect_static()
        call_command("expire")
        return _greeting(address, port, first_instructor_path())
    except (backups.BackupError, Error, OSError) as error:
        raise Failure(_("Cannot prepare the database or the data folder: {reason}").format(reason=error)) from None


def _free_address(host: str, port: int) -> tuple[str, int]:
    """Granian would quietly share a port with another server."""
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        with socket.create_server((host, port), family=family) as probe:
            address: tuple[str, int] = probe.getsockname()[:2]
            return address
    except (OSError, OverflowError) as error:
        message = _("Cannot listen on {host}, port {port}: {reason}. Try another --host or --port.")
        raise Failure(message.format(host=host, port=port, reason=error)) from None


def _greeting(address: str, port: int, invitation: str | None) -> str:
    url = settings.PUBLIC_URL or _url(_reachable(address), port)
    lines = [_("kschool is at {url}").format(url=url)]
    if ip_address(address).is_unspecified and not settings.PUBLIC_URL:
        lines += [_("On your network: {url}").format(url=_url(host, port)) for host in _own_addresses()]
    if invitation:
        message = _("To teach, create the first instructor. This link works once: {url}")
        lines.append(message.format(url=urljoin(url, invitation)))
    return "\n".join([*lines, _("Its data is in {path}. Press Ctrl+C to stop.").format(path=settings.DATA_DIR)])


def _reachable(address: str) -> str:
    return {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)


def _url(host: str, port: int) -> str:
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def _own_addresses() -> list[str]:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips if isinstance(ip.ip, str)]
    return [each for each in found if not (ip_address(each).is_loopback or ip_address(each).is_link_local)]


def _greet(address: str, port: int, greeting: str) -> None:
    """The address is printed only once it works."""
    while not _answers(_reachable(address), port):
        time.sleep(0.05)
    print(greeting, flush=True)


def _answers(host: str, port: int) -> bool:
    with suppress(OSError, HTTPException), closing(HTTPConnection(host, port, timeout=30)) as client:
        client.request("GET", "/healthz", headers={"Host": "localhost"})
        client.getresponse()
        return True
    return False
