"""The gateway stands between Granian's RSGI and Django, and gives a request a thread only once its body has come.

Granian's own WSGI reads a body in the request's thread, so a few laptops that drop off the Wi-Fi would hold them all.
The adapters from ASGI spool a body to the disk, where an untrimmed export must never be.
"""

import asyncio
import gc
import io
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from typing import Any

from granian.rsgi import RSGIProtocolClosed, RSGIReadError, Scope

from kschool.engine.limits import Limit
from kschool.site import bodies
from kschool.site.throttle import QUEUE_LENGTH

Environ = dict[str, Any]

THREADS = QUEUE_LENGTH + 4
"""A request that waits for the background process holds a thread, and some must be left for the others."""
MOST_HELD = Limit.IMPORT_BYTES.value + Limit.CLUSTER_BYTES.value
"""A worker holds this much of large bodies at once. Small ones do not count, so that an edit always has room."""
STALL_SECONDS, UPLOAD_SECONDS = 20, 600
COLLECT_AFTER = 1 << 20
"""A request refers to itself, so its body would wait for the collector, which counts objects and not bytes."""
LONGEST_DISCARDED = 4 * Limit.IMPORT_BYTES.value


class Gateway:
    """It only receives. `bodies.BodyMiddleware` answers for a body that is too large, cut off or turned away."""

    def __init__(self, application: Callable[..., Any]) -> None:
        self._application = application
        self._threads = ThreadPoolExecutor(THREADS, "request")
        self._held = 0

    async def __call__(self, scope: Scope, protocol: Any) -> None:
        environ = _environ(scope)
        with self._new_body() as body:
            if bodies.declared_length(environ):
                with suppress(TimeoutError, RSGIReadError, RSGIProtocolClosed):
                    async with asyncio.timeout(UPLOAD_SECONDS):
                        await self._receive(protocol.reader(), environ, body)
            environ["wsgi.input"] = io.BytesIO(body.getvalue())
            await asyncio.get_running_loop().run_in_executor(self._threads, self._respond, environ, protocol)

    @contextmanager
    def _new_body(self) -> Iterator[io.BytesIO]:
        with io.BytesIO() as body:
            try:
                yield body
            finally:
                self._release(body)

    async def _receive(self, reader: Any, environ: Environ, body: io.BytesIO) -> None:
        """An unwanted body is read too, since a client that is cut off while it sends never shows the answer."""
        length = bodies.declared_length(environ)
        wanted = bodies.fits(length, environ["PATH_INFO"])
        finished = length > LONGEST_DISCARDED
        while not finished:
            async with asyncio.timeout(STALL_SECONDS):
                chunk, finished = await reader.read()
            if wanted and length > bodies.SMALL and self._held + len(chunk) > MOST_HELD:
                wanted, environ[bodies.NO_ROOM] = False, True
                self._release(body)
            if wanted:
                self._held -= _counted(body)
                body.write(chunk)
                self._held += _counted(body)

    def _release(self, body: io.BytesIO) -> None:
        self._held -= _counted(body)
        body.seek(0)
        body.truncate()

    def _respond(self, environ: Environ, protocol: Any) -> None:
        started: list[tuple[str, list[tuple[str, str]]]] = []
        with closing(self._application(environ, lambda status, headers: started.append((status, headers)))) as chunks:
            status, headers = started[0]
            # Django starts the value of a Set-Cookie with a space.
            protocol.write_bytes(int(status[:3]), [(name, value.strip()) for name, value in headers], b"".join(chunks))
        if bodies.declared_length(environ) > COLLECT_AFTER and environ["wsgi.input"].tell():
            gc.collect()


def _counted(body: io.BytesIO) -> int:
    return max(body.tell() - bodies.SMALL, 0)


def _environ(scope: Scope) -> Environ:
    """This is the environment of PEP 3333, without the body."""
    server, _colon, port = scope.server.rpartition(":")
    environ: Environ = {
        "REQUEST_METHOD": scope.method,
        "SCRIPT_NAME": "",
        "PATH_INFO": scope.path.encode().decode("latin-1"),
        "QUERY_STRING": scope.query_string.encode().decode("latin-1"),
        "SERVER_NAME": server,
        "SERVER_PORT": port,
        "SERVER_PROTOCOL": f"HTTP/{scope.http_version}",
        "REMOTE_ADDR": scope.client.rpartition(":")[0].strip("[]"),
        "wsgi.url_scheme": scope.scheme,
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope.headers.items():
        if "_" in name:  # X_Forwarded_For would pass for the header that the proxy sets.
            continue
        key = name.upper().replace("-", "_")
        if key not in ("CONTENT_LENGTH", "CONTENT_TYPE"):
            key = f"HTTP_{key}"
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = environ[key] + separator + value if key in environ else value
    return environ
