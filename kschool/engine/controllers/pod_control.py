"""How a controller makes and removes pods. A template is admitted once, however many pods come from it."""

from collections.abc import Iterable
from typing import NamedTuple

from kschool.engine.apiserver import StatusError, admission, quotas
from kschool.engine.apiserver.objects import with_controller
from kschool.engine.apiserver.refusals import already_exists
from kschool.engine.cluster import Cause, Cluster, Key, Pod, Template
from kschool.engine.cluster.identity import generated_name
from kschool.engine.controllers.looping import is_stopped, workload_of
from kschool.engine.controllers.memory import Memo
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, with_defaults


class _Admitted(NamedTuple):
    inputs: list[object]
    template: Template


_ADMITTED: Memo[_Admitted] = Memo("admitted")
REFUSALS: Memo[StatusError] = Memo("refusal")


def creation_failures(cluster: Cluster) -> dict[Key, StatusError]:
    """Why workloads lack pods that they want: admission refuses them."""
    return {workload_of(cluster, key): refused for key, refused in REFUSALS.all(cluster).items()}


def admitted(cluster: Cluster, owner: Json, pod_template: Json, name: str = "") -> Template:
    """Raises StatusError, so call it from the orders given to `create_pods`."""
    key = Key.of(owner)
    policies = [cluster.all(kind, key.namespace if kind == "LimitRange" else None) for kind in admission.POLICY_KINDS]
    inputs: list[object] = [pod_template, *policies]
    if (known := _ADMITTED.get(cluster, key)) and known.inputs == inputs:
        return known.template
    spend(100)
    given = pod_template.get("metadata", {})
    metadata = {field: given[field] for field in ("labels", "annotations") if field in given}
    metadata |= {"generateName": f"{key.name}-", "generation": 1, "namespace": key.namespace}
    pod = with_defaults({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": pod_template["spec"]})
    if name:
        pod = {**pod, "metadata": {**pod["metadata"], "name": name}}
    pod = admission.admit_pod(cluster, with_controller(pod, owner), name or generated_name(f"{key.name}-", 0))
    _ADMITTED.set(cluster, key, _Admitted(inputs, template := Pod.template_of(pod)))
    return template


def create_pods(cluster: Cluster, owner: Json, orders: Iterable[tuple[str, Template]]) -> None:
    """Each order is a name, empty for a generated one, and a template. Stops at the first refusal, and remembers it."""
    key, source = Key.of(owner), _source(owner)
    if is_stopped(cluster, key):
        return
    limited, prefix = bool(cluster.all("ResourceQuota", key.namespace)), f"{key.name}-"
    lead, tail = _wording(key, "create")
    try:
        for name, template in orders:
            if not name:
                name = cluster.generate_name("Pod", key.namespace, prefix)
            elif (pod_key := Key("Pod", key.namespace, name)) in cluster.pods:
                raise already_exists(pod_key)
            if limited:
                quotas.charge_pod(cluster, template, name)
            cluster.put_pod(cluster.new_pod(name, template))
            cluster.emit(owner, source, "SuccessfulCreate", lead + name + tail)
    except StatusError as refused:
        before = REFUSALS.get(cluster, key)
        if not before or _essence(before) != _essence(refused):
            REFUSALS.set(cluster, key, refused.with_traceback(None))
            cluster.emit(owner, source, "FailedCreate", _failure(key, refused), warning=True)
    else:
        REFUSALS.set(cluster, key, None)


def delete_pods(cluster: Cluster, owner: Json, pods: Iterable[Pod]) -> None:
    key, source = Key.of(owner), _source(owner)
    lead, tail = _wording(key, "delete")
    for pod in pods:
        cluster.delete_pod(pod.key, Cause.CONTROLLER, key)
        cluster.emit(owner, source, "SuccessfulDelete", lead + pod.name + tail)


def _source(owner: Json) -> str:
    return f"{owner['kind'].lower()}-controller"


def _wording(owner: Key, verb: str) -> tuple[str, str]:
    """What stands before and after the pod's name in an event."""
    if owner.kind == "StatefulSet":
        return f"{verb} Pod ", f" in StatefulSet {owner.name} successful"
    return f"{verb.capitalize()}d pod: ", ""


def _failure(owner: Key, refused: StatusError) -> str:
    if owner.kind == "StatefulSet":
        pod = refused.detail.split('"')[1]
        return f"create Pod {pod} in StatefulSet {owner.name} failed error: {refused.detail}"
    return f"Error creating: {refused.detail}"


def _essence(refused: StatusError) -> list[object]:
    """Without the pod's name, which differs at each attempt."""
    return [(problem.code, problem.facts, problem.path) for problem in refused.problems]
