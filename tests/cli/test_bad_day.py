"""The real server, while clients stall, the disk fills and the database breaks."""

import os
import re
import resource
import socket
import sqlite3
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path
from urllib.parse import quote

import pytest
from django.db import connection

from kschool.site.gateway import MOST_HELD, THREADS
from tests.benchmarks.server import descendants
from tests.benchmarks.visitor import Visitor
from tests.cli.test_serve import kschool, serving

PLAYGROUND = "/playground/three-nodes/"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("bad-day") / "data") as started:
        for pid in descendants(started.process.pid):
            resource.prlimit(pid, resource.RLIMIT_DATA, (1 << 30, 1 << 30))
        yield started


def arrive(server):
    visitor = Visitor(f"http://127.0.0.1:{server.port}")
    visitor.get(PLAYGROUND)
    return visitor


def begin_post(server, path, length, start, *headers):
    client = socket.create_connection(("127.0.0.1", server.port), timeout=60)
    lines = [f"POST {path} HTTP/1.1", "Host: localhost", f"Content-Length: {length}", *headers]
    client.sendall("\r\n".join([*lines, "Content-Type: application/x-www-form-urlencoded", "", ""]).encode() + start)
    return client


def status_of(client):
    return int(client.recv(12)[9:])


def test_stalled_uploads_hold_no_thread(server):
    with ExitStack() as stack:
        stalled = [stack.enter_context(begin_post(server, "/language/", 10, b"a=")) for _each in range(4 * THREADS)]

        arrive(server).edit(PLAYGROUND, "pod.yaml", "# mine")

        for client in stalled:  # Each is still awaited, and gets as far as the check of its token.
            client.sendall(b"12345678")
        assert {status_of(client) for client in stalled} == {403}


def test_a_post_that_is_cut_off_stores_nothing_and_its_retry_succeeds(server):
    visitor = arrive(server)
    visitor.edit(PLAYGROUND, "pod.yaml", "# first")
    cookies = [f"Cookie: {name}={cookie.value}" for name, cookie in visitor.cookies.items()]
    token = f"X-CSRFToken: {visitor.cookies['csrftoken'].value}"
    body = b"action=view&revision=1&text:pod.yaml=%23+second+and+whole"

    with begin_post(server, PLAYGROUND, len(body), body[:-10], token, *cookies) as client:
        client.shutdown(socket.SHUT_WR)
        assert b" 200 " not in client.recv(16)
    with begin_post(server, PLAYGROUND, len(body), body, token, *cookies) as client:
        assert status_of(client) == 200


def test_a_huge_form_at_the_sign_in_page_is_refused(server):
    body = b"username=" + b"%41" * 21_000_000

    with begin_post(server, "/account/sign-in/", len(body), body) as client:
        assert status_of(client) == 413


def test_large_uploads_share_a_bounded_room_and_edits_need_none(server):
    size = MOST_HELD * 3 // 4
    with begin_post(server, "/playground/import/", size + 1, b"x" * size) as first:
        with begin_post(server, "/playground/import/", size, b"x" * size) as second:
            assert status_of(second) == 503
        arrive(server).edit(PLAYGROUND, "pod.yaml", "# mine")
        first.sendall(b"x")
        assert status_of(first) == 403


def test_a_path_and_a_query_arrive_decoded_once(server):
    answer = arrive(server).get(f"/join/{quote('中 %41')}/?a=%26", expect=302)

    assert answer.headers["Location"].endswith(quote(f"/join/{quote('中 %41')}/?a=%26"))


@contextmanager
def full_disk(server):
    pids = descendants(server.process.pid)
    for pid in pids:
        resource.prlimit(pid, resource.RLIMIT_FSIZE, (0, resource.RLIM_INFINITY))
    try:
        yield
    finally:
        for pid in pids:
            resource.prlimit(pid, resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))


def test_health_and_saves_fail_together_and_recover_together(server):
    visitor = arrive(server)
    fields = {"action": "view", "revision": 0, "text:pod.yaml": "# mine"}

    with full_disk(server):
        visitor.get("/healthz", expect=503)
        assert "Revision" not in visitor.post(PLAYGROUND, fields, expect=503).headers

    visitor.get("/healthz")
    assert visitor.post(PLAYGROUND, fields).headers["Revision"] == "1"


def overwrite(path, offset):
    with path.open("r+b") as file:
        file.seek(offset)
        file.write(b"\xff" * 8192)


DAMAGE = {
    "its header": lambda path: overwrite(path, 0),
    "some pages": lambda path: overwrite(path, 40_960),
    "cut short": lambda path: os.truncate(path, 20_000),
}


@pytest.fixture(scope="module")
def backup(server, tmp_path_factory):
    arrive(server).edit(PLAYGROUND, "pod.yaml", "# backed up")
    path = tmp_path_factory.mktemp("backup") / "backup.sqlite3"
    assert kschool(server.folder, "backup", path).returncode == 0
    return path


@pytest.mark.parametrize("damage", DAMAGE.values(), ids=list(DAMAGE))
def test_a_damaged_database_is_kept_and_restored(backup, tmp_path, damage):
    live = tmp_path / "kschool.sqlite3"
    live.write_bytes(backup.read_bytes())
    with closing(sqlite3.connect(live)) as database:
        database.execute("PRAGMA journal_mode=WAL")
    damage(live)
    damaged = live.read_bytes()

    restored = kschool(tmp_path, "restore", backup)

    assert "was damaged" in restored.stdout, restored.stderr
    assert Path(re.search(r"is in (.*)", restored.stdout)[1]).read_bytes() == damaged
    with closing(sqlite3.connect(live)) as database:
        assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert database.execute("SELECT 1 FROM workbench_work WHERE document LIKE '%backed up%'").fetchall()


@pytest.mark.django_db(transaction=True)
@pytest.mark.skipif(connection.vendor != "postgresql", reason="SQLite has no connections to lose")
def test_no_request_fails_on_a_connection_that_postgresql_has_dropped(tmp_path):
    url = re.sub(r"/[^/?]*(?=\?|$)", f"/{connection.settings_dict['NAME']}", os.environ["DATABASE_URL"], count=1)
    others = "pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
    with serving(tmp_path, DATABASE_URL=url) as server, connection.cursor() as cursor:
        visitor = arrive(server)
        visitor.edit(PLAYGROUND, "pod.yaml", "# before")
        cursor.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM {others}")
        assert cursor.fetchall()

        visitor.edit(PLAYGROUND, "pod.yaml", "# after")

        assert visitor.revisions[PLAYGROUND] == "2"
