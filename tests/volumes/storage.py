"""Small manifests of storage for tests. Keyword arguments go into the spec."""

from kschool.engine.simulation import Simulation
from kschool.engine.steps import Apply, Command
from tests.builders import deployment, manifest, node, pod, text

ZONE = "topology.kubernetes.io/zone"
NODES = [node("east1", {ZONE: "east"}, cpu="8"), node("west1", {ZONE: "west"})]


def storage_class(name="standard", provisioner="disk.school.example", *, default=True):
    made = manifest("StorageClass", name, "storage.k8s.io/v1", provisioner=provisioner)
    made["metadata"]["annotations"] = {"storageclass.kubernetes.io/is-default-class": str(default).lower()}
    return made | {"volumeBindingMode": "WaitForFirstConsumer"}


def claim(name, mode="ReadWriteOnce", size="1Gi", **spec):
    spec = {"accessModes": [mode], "resources": {"requests": {"storage": size}}, **spec}
    return manifest("PersistentVolumeClaim", name, spec=spec)


def local_volume(name, host, size="5Gi", **spec):
    term = {"matchExpressions": [{"key": "kubernetes.io/hostname", "operator": "In", "values": [host]}]}
    disk = {"local": {"path": "/mnt/disk"}, "nodeAffinity": {"required": {"nodeSelectorTerms": [term]}}}
    spec = {"accessModes": ["ReadWriteOnce"], "capacity": {"storage": size}, **disk, **spec}
    return manifest("PersistentVolume", name, spec=spec)


def mounting(name):
    return [{"name": "data", "persistentVolumeClaim": {"claimName": name}}]


def user(name, claim_name, **spec):
    return pod(name, cpu="1", volumes=mounting(claim_name), **spec)


def stateful_set(name, replicas=1, **claim_spec):
    made = deployment(name, replicas, cpu="1") | {"kind": "StatefulSet"}
    made["spec"]["volumeClaimTemplates"] = [{"metadata": {"name": "data"}, "spec": claim("", **claim_spec)["spec"]}]
    return made


def played(cluster, *steps):
    """A step is a command, a manifest or an engine's step. Each must succeed."""
    simulation = Simulation(text(*NODES, *cluster))
    assert simulation.start.ok, simulation.start.output
    for step in steps:
        if isinstance(step, str):
            step = Command(f"kubectl {step}")
        outcome = simulation.run(Apply(text(step)) if isinstance(step, dict) else step)
        assert outcome.ok, outcome.output
    return simulation
