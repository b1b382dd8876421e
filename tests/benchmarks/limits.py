"""A request past each limit, while every process of the server has a cap on memory and on processor time."""

import json
import resource
import time
from urllib.error import HTTPError

from kschool.engine.limits import Limit
from tests.benchmarks.scaling import followed_by, scenario
from tests.benchmarks.visitor import Visitor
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


def run(server):
    for pid in server.pids():
        resource.prlimit(pid, resource.RLIMIT_DATA, (MOST_BYTES, MOST_BYTES))
        resource.prlimit(pid, resource.RLIMIT_CPU, (MOST_SECONDS, MOST_SECONDS))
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
