"""An edit through the playground's endpoint."""

from tests.benchmarks.visitor import Visitor, spread
from tests.builders import deployment, text

# name: cluster, file, replicas, steps taken before, edits
WORK = {
    "1 pod, step 2": ("three-nodes", "pod.yaml", 1, 0, 101),
    "1 pod, step 200": ("three-nodes", "pod.yaml", 1, 198, 101),
    "10 pods": ("five-nodes", "pod.yaml", 10, 0, 101),
    "50 pods on 1,000 nodes": ("thousand-nodes", "web.yaml", 50, 0, 21),
}


def run(server):
    for name, (place, file, replicas, steps, edits) in WORK.items():
        visitor, path = Visitor(server.url), f"/playground/{place}/"
        visitor.get(path)
        for number in range(steps):
            visitor.work(path, {"action": "command", "line": f"kubectl label node node1 step={number} --overwrite"})
        texts = (text(deployment("web", replicas, cpu=f"{100 + number}m")) for number in range(edits))
        print(f"{name:26} {spread(visitor.edit(path, file, each) for each in texts)}", flush=True)
