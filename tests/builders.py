"""Small manifests for tests. Keyword arguments go into the spec."""

import yaml


def text(*manifests):
    return yaml.safe_dump_all(manifests, sort_keys=False)


def manifest(kind, name, api_version="v1", labels=None, namespace=None, **fields):
    metadata = {"name": name, "labels": labels, "namespace": namespace}
    return {"apiVersion": api_version, "kind": kind, "metadata": {k: v for k, v in metadata.items() if v}, **fields}


def node(name, labels=None, cpu="4", memory="8Gi", allocatable=None, **spec):
    status = {"allocatable": {"cpu": cpu, "memory": memory, **(allocatable or {})}}
    return manifest("Node", name, labels=labels, spec=spec, status=status)


def taint(key, value="", effect="NoSchedule"):
    return {"key": key, "value": value, "effect": effect}


def container(name="main", cpu=None, memory=None, **fields):
    requests = {resource: amount for resource, amount in {"cpu": cpu, "memory": memory}.items() if amount}
    return {
        "name": name,
        "image": "nginx:1.27",
        **({"resources": {"requests": requests}} if requests else {}),
        **fields,
    }


def pod(name, labels=None, cpu=None, memory=None, namespace=None, **spec):
    spec = {"containers": [container(cpu=cpu, memory=memory)], **spec}
    return manifest("Pod", name, labels=labels, namespace=namespace, spec=spec)


def deployment(name, replicas=1, cpu=None, memory=None, **pod_spec):
    labels = {"app": name}
    template = {"metadata": {"labels": labels}, "spec": pod(name, cpu=cpu, memory=memory, **pod_spec)["spec"]}
    spec = {"replicas": replicas, "selector": {"matchLabels": dict(labels)}, "template": template}
    return manifest("Deployment", name, "apps/v1", spec=spec)


def priority_class(name, value, **fields):
    return manifest("PriorityClass", name, "scheduling.k8s.io/v1", value=value, **fields)


def scheduler_config(**fields):
    return text({"apiVersion": "kubescheduler.config.k8s.io/v1", "kind": "KubeSchedulerConfiguration", **fields})
