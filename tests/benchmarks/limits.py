"""A request past each limit, while every process of the server has a cap on memory and on processor time."""

import json
import resource
import threading
import time
from contextlib import contextmanager
from urllib.error import HTTPError

from django.conf import settings

from kschool.engine.limits import Limit
from tests.benchmarks.scaling import followed_by, scenario
from tests.benchmarks.server import serving
from tests.benchmarks.visitor import Visitor
from tests.builders import node, text
from tests.conformance.check import simulate

MOST_BYTES, MOST_SECONDS = 1 << 30, 120
BOMB = "a0: &a0 [x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))

REQUESTS = {
    "a request of 17 MiB": lambda: {"cluster": " " * (17 << 20)},
    "5,001 nodes": lambda: scenario(Limit.NODES.value + 1, 1),
    "two billion replicas": lambda: scenario(5, 2_000_000_000),
    "501 steps": lambda: scenario(5, 1, Limit.STEPS.value),
    "100,000 nested lists": lambda: {"cluster": "[" * 100_000},
    "an alias bomb": lambda: {"cluster": BOMB},
    "3 million values": lambda: {"cluster": "a: [" + "1, " * 3_000_000 + "]"},
    "a million documents": lambda: {"cluster": "---\na: 1\n" * 1_000_000},
    "a trace of 5,000 × 10,000": lambda: scenario(5000, 10_000) | {"explain": True},
    "499 listings of 10,000 pods": lambda: followed_by(scenario(100, 10_000), *["get pods -o yaml"] * 499),
}


def commented_cluster(size):
    return text(node("node1")) + "# " + "{" * size


def share_a_large_cluster(visitor, path):
    visitor.edit(path, "cluster.yaml", commented_cluster(15 << 20))
    for number in range(19):
        visitor.edit(path, "pod.yaml", f"# {number}")
        visitor.post(f"{path}shares/", {})


def edit_a_cluster(visitor, path):
    cluster = text(*(node(f"node{number}") for number in range(40))) + "# " + "x" * 400_000
    for number in range(450):
        visitor.edit(path, "cluster.yaml", f"# {number}\n{cluster}")


def edit_many_nodes(visitor, path):
    cluster = text(*(node(f"node{number}") for number in range(1000)))
    for number in range(30):
        visitor.edit(path, "cluster.yaml", cluster.replace("name: node", f"name: n{number}-"))


VISITS = {
    "nothing": lambda visitor, path: None,
    "a form of 63 MB at the sign-in page": lambda visitor, path: visitor.post(
        "/account/sign-in/", {"username": "{" * 21_000_000}, expect=413
    ),
    "a cluster tab of 12 MiB, 36 MiB as a form": lambda visitor, path: visitor.edit(
        path, "cluster.yaml", commented_cluster(12 << 20)
    ),
    "19 edits and links beside a 15 MiB cluster": share_a_large_cluster,
    "450 edits of a 400 KB cluster": edit_a_cluster,
    "30 edits of a cluster of 1,000 nodes": edit_many_nodes,
}


def cap(server):
    for pid in server.pids():
        resource.prlimit(pid, resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        resource.prlimit(pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))


def run(server):
    cap(server)
    processes = server.pids()
    for name, make in REQUESTS.items():
        asked, began = make(), time.perf_counter()
        try:
            answer = simulate(server.url, asked)
            said = f"200 {[problem['advice'] for problem in answer['start']['problems'][:1]]}"
        except HTTPError as error:
            said = f"{error.code} {json.load(error)['detail']}"
        print(f"{name:28} {time.perf_counter() - began:5.2f} s  {said[:100]}", flush=True)
    visitor, path = Visitor(server.url), "/playground/three-nodes/"
    visitor.get(path)
    for name, typed in {"an editor file of 257 KiB": "#" * (257 << 10), "an alias bomb in the editor": BOMB}.items():
        print(f"{name:28} {visitor.edit(path, 'pod.yaml', typed) / 1000:5.2f} s")
    print("every process survived" if server.pids() == processes else "A PROCESS DIED")
    with serving() as fresh:
        cap(fresh)
        visit(fresh, path)


def visit(server, path):
    processes = server.pids()
    print(f"{'':44} {'time':>7}  {'peak MB':>7}  {'after':>5}  {'database':>8}")
    for name, trial in VISITS.items():
        visitor = Visitor(server.url)
        visitor.get(path)
        with peak_megabytes(server) as peak:
            began = time.perf_counter()
            trial(visitor, path)
            seconds = time.perf_counter() - began
        stored = settings.DATABASES["default"]["NAME"].stat().st_size >> 20
        print(f"{name:44} {seconds:5.1f} s  {max(peak):7}  {server.megabytes():5}  {stored:5} MiB", flush=True)
    print("every process survived" if server.pids() == processes else "A PROCESS DIED")


@contextmanager
def peak_megabytes(server):
    """The list fills with samples of all the server's processes together."""
    samples, done = [server.megabytes()], threading.Event()

    def watch():
        while not done.wait(0.02):
            samples.append(server.megabytes())

    watcher = threading.Thread(target=watch)
    watcher.start()
    try:
        yield samples
    finally:
        done.set()
        watcher.join()
