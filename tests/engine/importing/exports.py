"""export.yaml is what kubectl printed for a Kubernetes 1.34.3 control plane. Each secret in it says `canary`."""

import gzip
import json
from pathlib import Path

import yaml

REAL = Path(__file__).with_name("export.yaml")
_ITEMS = json.dumps(yaml.load(REAL.read_text(), yaml.CSafeLoader)["items"])


def items():
    return json.loads(_ITEMS)


def named(objects, name):
    return next(each for each in objects if each["metadata"]["name"] == name)


def as_json(objects):
    return json.dumps({"apiVersion": "v1", "items": objects, "kind": "List"}, indent=4)


def as_yaml(objects):
    return yaml.dump({"apiVersion": "v1", "items": objects, "kind": "List"}, Dumper=yaml.CSafeDumper)


def compressed(text):
    return gzip.compress(text.encode() if isinstance(text, str) else text)


def with_more_secrets():
    """Also in the places that only a live cluster, another version or a wider `kubectl get` fills."""
    objects = items()
    pod = named(objects, "pulling")
    pod["metadata"] |= {"managedFields": [{"fieldsV1": {"f:canary": {}}}], "finalizers": ["canary"]}
    pod["spec"] |= {"hostname": "canary", "workloadRef": {"token": "canary"}, "canary-key": 1}
    pod["spec"]["ephemeralContainers"] = [{"name": "debug", "command": ["canary"]}]
    pod["spec"]["initContainers"] = [
        {"name": "init", "image": "https://me:canary@example.com/init", "args": ["canary"]}
    ]
    pod["spec"]["containers"][0]["lifecycle"] = {"postStart": {"exec": {"command": ["canary"]}}}
    pod["spec"]["tolerations"][0]["note"] = "canary"
    pod["spec"]["volumes"] = [
        {"name": "canary", "csi": {"driver": "canary", "volumeAttributes": {"key": "canary"}}},
        {"name": "disk", "rbd": {"image": "disk", "user": "canary", "keyring": "canary"}},
        {"name": "tmp", "ephemeral": {"volumeClaimTemplate": {"metadata": {"annotations": {"a": "canary"}}}}},
    ]
    state = {"waiting": {"reason": "ImagePullBackOff", "message": "canary"}}
    pod["status"] = {
        "phase": "Pending",
        "message": "canary",
        "conditions": [{"type": "Ready", "status": "False", "reason": "canary", "message": "canary"}],
        "containerStatuses": [{"name": "app", "state": state, "lastState": {"terminated": {"message": "canary"}}}],
    }
    named(objects, "nvme")["status"]["conditions"].insert(0, {"type": "Custom", "message": "canary"})
    named(objects, "worker-1")["status"]["conditions"][0]["message"] = "canary"
    inner = {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "canary"}}
    return [
        *objects,
        {"apiVersion": "v1", "kind": "Secret", "metadata": {"name": "canary"}, "data": {"a": "canary"}},
        {"apiVersion": "v1", "kind": "ConfigMap", "metadata": {"name": "canary"}, "data": {"a": "canary"}},
        {"apiVersion": "example.com/v1", "kind": "Service", "metadata": {"name": "canary"}, "spec": {"pod": inner}},
    ]
