"""Small exercises, written as mappings."""

import yaml

from kschool.course.exercise import Exercise
from kschool.course.results import Answer
from kschool.engine.steps import Command

CONTAINER = {"name": "main", "image": "nginx", "resources": {"requests": {"cpu": "1"}}}


def pod(name="web", labels=None, **spec):
    metadata = {"name": name, "labels": labels or {"app": name}}
    return {"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": {"containers": [CONTAINER], **spec}}


def deployment(name="web", replicas=3, **spec):
    template = {"metadata": {"labels": {"app": name}}, "spec": pod(**spec)["spec"]}
    return {
        "apiVersion": "apps/v1",
        "kind": "Deployment",
        "metadata": {"name": name},
        "spec": {"replicas": replicas, "selector": {"matchLabels": {"app": name}}, "template": template},
    }


class _Dumper(yaml.SafeDumper):
    def ignore_aliases(self, data):
        return True


def text(*manifests):
    return yaml.dump_all(manifests, Dumper=_Dumper, sort_keys=False)


def files(*manifests):
    return Answer({"app.yaml": text(*manifests)})


def written(*manifests):
    return {"files": {"app.yaml": text(*manifests)}}


def commands(*lines, **texts):
    return Answer(steps=tuple(Command(line, texts) for line in lines))


def exercise(kind, **fields):
    if "goals" in fields:
        fields["goals"] = [{"say": "Goal", **goal} for goal in fields["goals"]]
    return Exercise("test/one", text({"format": 1, "type": kind, "title": "T", "text": "T", "why": "Why", **fields}))


def on_ssd(**changes):
    """`web` must run on the node labelled disk=ssd, which is tainted and nearly full."""
    fields = {
        "nodes": {"a": {}, "b": {"labels": {"disk": "ssd"}, "taints": "fast:NoSchedule"}},
        "pods": {"old": {"node": "b", "cpu": 3}},
        "files": {"app.yaml": text(pod())},
        "may": ["tolerations", "node-selector", "node-affinity"],
        "goals": [
            {"runs": "web", "on": "b", "points": 3},
            {"before": ["kubectl cordon b"], "pending": "web"},
            {"stays": "old"},
        ],
        "solution": written(pod(**RIGHT)),
    }
    return exercise("yaml", **fields | changes)


RIGHT = {"nodeSelector": {"disk": "ssd"}, "tolerations": [{"key": "fast", "operator": "Exists"}]}
