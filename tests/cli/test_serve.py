"""The real server, as its own process."""

import json
import os
import re
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest

from kschool.cli import serve
from kschool.cli.console import Failure
from tests.builders import deployment, node, text

KSCHOOL = [sys.executable, "-m", "kschool.cli"]


def environment(folder, **more):
    ours = ("KSCHOOL_", "DATABASE_URL", "DJANGO_")
    kept = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return kept | {"KSCHOOL_DATA_DIR": str(folder), "LC_ALL": "C.UTF-8"} | more


def kschool(folder, *words):
    return subprocess.run([*KSCHOOL, *map(str, words)], env=environment(folder), capture_output=True, text=True)


@contextmanager
def serving(folder, *options, **variables):
    command = [*KSCHOOL, "serve", "--port", "0", "--workers", "1", *options]
    with subprocess.Popen(command, env=environment(folder, **variables), stdout=subprocess.PIPE, text=True) as process:
        try:
            port = int(re.search(r"http://127\.0\.0\.1:(\d+)/", process.stdout.readline())[1])
            yield SimpleNamespace(port=port, folder=folder, process=process)
        finally:
            process.terminate()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("serve") / "data", "--host", "0.0.0.0") as started:
        yield started


def fetch(server, path, body=None, **headers):
    request = Request(f"http://127.0.0.1:{server.port}{path}", body, headers)
    return build_opener(ProxyHandler({})).open(request, timeout=60)


def test_a_classroom_server_answers_to_any_name(server):
    assert json.load(fetch(server, "/healthz", Host="teachers-laptop.local:8000")) == {"status": "ok"}


def test_the_data_is_private(server):
    modes = [(server.folder / name).stat().st_mode & 0o777 for name in (".", "kschool.sqlite3", "secret-key")]

    assert modes == [0o700, 0o600, 0o600]


def test_static_files_are_compressed_and_kept_for_ever(server):
    path = re.search(r'/static/[^"]+\.css', fetch(server, "/api/v1/docs").read().decode())[0]

    headers = fetch(server, path, **{"Accept-Encoding": "gzip"}).headers

    assert headers["Content-Encoding"] == "gzip"
    assert "immutable" in headers["Cache-Control"]


def test_heavy_work_is_answered(server):
    cluster = text(*(node(f"node{number}") for number in range(300)))
    scenario = {"cluster": cluster, "steps": [{"apply": text(deployment("web", 2000))}], "explain": False}

    [step] = json.load(fetch(server, "/api/v1/simulate", json.dumps(scenario).encode()))["steps"]

    assert [pod["phase"] for pod in step["pods"]] == ["Running"] * 2000


def test_a_client_that_sends_too_much_gets_to_read_why(server):
    with pytest.raises(HTTPError) as refusal:
        fetch(server, "/api/v1/simulate", b" " * 20_000_000)

    assert "16 MiB" in json.load(refusal.value)["detail"]


def test_a_port_in_use_is_refused(server):
    second = kschool(server.folder, "serve", "--port", server.port)

    assert second.returncode == 2
    assert "--port" in second.stderr


def test_backup_and_restore_while_it_runs(server, tmp_path):
    with closing(sqlite3.connect(server.folder / "kschool.sqlite3", isolation_level=None)) as database:
        database.execute("INSERT INTO auth_group (name) VALUES ('kept')")
        assert kschool(server.folder, "backup", tmp_path / "copy").returncode == 0
        database.execute("UPDATE auth_group SET name = 'changed'")

        assert kschool(server.folder, "restore", tmp_path / "copy").returncode == 0

        assert database.execute("SELECT name FROM auth_group").fetchall() == [("kept",)]
    assert fetch(server, "/healthz").status == 200


def test_a_killed_server_frees_its_port(server):
    with serving(server.folder) as doomed:
        doomed.process.kill()

    for _attempt in range(600):
        with socket.socket() as probe:
            if probe.connect_ex(("127.0.0.1", doomed.port)):
                return
        time.sleep(0.05)
    pytest.fail("A worker outlived the server")


def test_the_deployment_checks_are_clean_behind_https(tmp_path, pytestconfig):
    command = [sys.executable, pytestconfig.rootpath / "manage.py", "check", "--deploy", "--fail-level", "WARNING"]

    checked = subprocess.run(command, env=environment(tmp_path, KSCHOOL_URL="https://kschool.example.org"))

    assert checked.returncode == 0


def test_the_printed_link_opens_the_first_instructors_form(server):
    line = next(line for line in server.process.stdout if "first instructor" in line or "Ctrl+C" in line)

    assert b"You are the first" in fetch(server, re.search(r"/account/\S+", line)[0]).read()


def test_changepassword_needs_no_checkout(server):
    answer = kschool(server.folder, "changepassword", "nobody")

    assert (answer.returncode, "Nobody has that username" in answer.stderr) == (2, True)


def test_windows_gets_one_worker_and_is_told_so(monkeypatch):
    assert serve._workers(None) == 2
    monkeypatch.setattr(serve, "sys", SimpleNamespace(platform="win32"))

    assert serve._workers(None) == serve._workers(1) == 1
    with pytest.raises(Failure, match="one worker"):
        serve._workers(2)
