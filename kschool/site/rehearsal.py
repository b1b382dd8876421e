"""Runs the engine on a few edits, since its first runs in a process are the slowest."""

from kschool.engine.simulation import Simulation
from kschool.engine.steps import Edit

_REHEARSALS = 10
"""Python specialises a function once it has run about this often."""
_NODE = "{{apiVersion: v1, kind: Node, metadata: {{name: {name}, labels: {{topology.kubernetes.io/zone: {name}}}}}}}"
_WORKLOAD = """
apiVersion: apps/v1
kind: Deployment
metadata: {{name: web}}
spec:
  replicas: {replicas}
  selector: {{matchLabels: {{app: web}}}}
  template:
    metadata: {{labels: {{app: web}}}}
    spec:
      containers:
      - {{name: web, image: nginx, resources: {{requests: {{cpu: 1}}}}}}
"""


def rehearse() -> None:
    start = Simulation("\n---\n".join(_NODE.format(name=name) for name in "ab"))
    for replicas in range(1, _REHEARSALS + 1):
        outcome = start.fork().run(Edit(_WORKLOAD.format(replicas=replicas), "web.yaml"))
        outcome.decisions[-1].make_trace()
