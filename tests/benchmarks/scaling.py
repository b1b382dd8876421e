"""Ten times the nodes, pods, workloads or steps, through the API and through the command line."""

import json
import re
import subprocess
import sys
import tempfile
import time

from tests.builders import deployment, manifest, node, pod, priority_class, text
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


def applying(nodes, *files):
    """Each file is a step. Every node has room for 64 processors' worth of pods, and for 110 of them."""
    return scenario(nodes, 0) | {"steps": [{"apply": text(*manifests)} for manifests in files]}


def pending_among_placed(size):
    """Each pod that is placed changes the cluster, and so wakes all those that wait."""
    pairs = [(pod(f"large-{number}", cpu="100"), pod(f"small-{number}", cpu="100m")) for number in range(size)]
    return applying(100, [each for pair in pairs for each in pair])


def applications(size):
    def application(name):
        labels = {"app": name}
        service = manifest("Service", name, spec={"selector": labels, "ports": [{"port": 80}]})
        budget = {"selector": {"matchLabels": labels}, "maxUnavailable": 1}
        return deployment(name, 2, cpu="100m"), service, manifest("PodDisruptionBudget", name, "policy/v1", spec=budget)

    return applying(100, [each for number in range(size) for each in application(f"app-{number}")])


def preemptions(size):
    """The pods of low priority fill the cluster, and their replacements wait."""
    filling = [priority_class("high", 1000), deployment("low", 400, cpu="16")]
    return applying(100, filling, [deployment("high", size, cpu="16", priorityClassName="high")])


def one_at_a_time(size):
    web = deployment("web", size, cpu="100m")
    web["spec"]["strategy"] = {"rollingUpdate": {"maxSurge": 1, "maxUnavailable": 0}}
    return followed_by(applying(100, [web]), "set image deployment/web main=nginx:2")


def claims(size):
    fields = {"provisioner": "disks.example", "volumeBindingMode": "WaitForFirstConsumer"}
    wanted = {"accessModes": ["ReadWriteOnce"], "storageClassName": "disk", "resources": {"requests": {"storage": "1"}}}
    database = deployment("db", size, cpu="100m") | {"kind": "StatefulSet"}
    database["spec"]["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": wanted}]
    return applying(100, [manifest("StorageClass", "disk", "storage.k8s.io/v1", **fields), database])


WORK = {
    "nodes": (500, lambda size: scenario(size, 100)),
    "pods": (1000, lambda size: scenario(100, size)),
    "Pending pods": (1000, lambda size: scenario(100, size, nodeSelector={"disk": "none"})),
    "nodes and pods": (500, lambda size: scenario(size, 2 * size)),
    "pods rolled out": (200, lambda size: followed_by(scenario(100, size), "set image deployment/web main=nginx:2")),
    "Pending, retried": (50, pending_among_placed),
    "applications": (100, applications),
    "preemptions": (30, preemptions),
    "rolled singly": (200, one_at_a_time),
    "claims": (150, claims),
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
