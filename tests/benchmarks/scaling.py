"""Ten times the nodes, pods or steps, through the API and through the command line."""

import json
import re
import subprocess
import sys
import tempfile
import time

from tests.builders import deployment, node, text
from tests.conformance.check import simulate

KSCHOOL = "import kschool.cli; assert not kschool.cli.main(); print(open('/proc/self/status').read())"


def scenario(nodes, replicas, steps=0, **rules):
    zone = "topology.kubernetes.io/zone"
    cluster = text(*(node(f"node-{number}", {zone: f"zone-{number % 3}"}, cpu="64") for number in range(nodes)))
    commands = [{"kubectl": f"label node node-0 step={number} --overwrite"} for number in range(steps)]
    first = {"apply": text(deployment("web", replicas, cpu="100m", **rules))}
    return {"cluster": cluster, "steps": [first, *commands], "explain": False}


def followed_by(base, *commands):
    return base | {"steps": [*base["steps"], *({"kubectl": command} for command in commands)]}


WORK = {
    "nodes": (500, lambda size: scenario(size, 100)),
    "pods": (1000, lambda size: scenario(100, size)),
    "Pending pods": (1000, lambda size: scenario(100, size, nodeSelector={"disk": "none"})),
    "nodes and pods": (500, lambda size: scenario(size, 2 * size)),
    "pods rolled out": (200, lambda size: followed_by(scenario(100, size), "set image deployment/web main=nginx:2")),
    "steps": (49, lambda size: scenario(5, 10, size)),
}


def run(server):
    print(f"command line, 5 nodes and 10 pods: {command_line(scenario(5, 10))}")
    for name, (small, make) in WORK.items():
        for size in (small, 10 * small):
            asked = make(size)
            began = time.perf_counter()
            simulate(server.url, asked)
            api = time.perf_counter() - began
            print(f"{size:6} {name:16} API {api:5.2f} s   command line {command_line(asked)}", flush=True)


def command_line(asked):
    with tempfile.NamedTemporaryFile("w", suffix=".json") as file:
        json.dump(asked, file)
        file.flush()
        began = time.perf_counter()
        done = subprocess.run([sys.executable, "-c", KSCHOOL, "simulate", file.name], capture_output=True, check=True)
    peak = int(re.search(rb"VmHWM:\s+(\d+)", done.stdout)[1])
    return f"{time.perf_counter() - began:5.2f} s, {peak // 1024} MB"
