"""Controllers make and remove pods through this module. A template is admitted once, however many pods come from it."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from kschool.engine.apiserver import StatusError, admission, quotas
from kschool.engine.apiserver.objects import with_controller
from kschool.engine.apiserver.refusals import already_exists
from kschool.engine.cluster import Cause, Cluster, Key, Pod, Template
from kschool.engine.cluster.identity import generated_name
from kschool.engine.controllers.framework import WRITES, Controller, Round, Watch, WorkQueue, enqueue_object
from kschool.engine.controllers.looping import is_stopped, workload_of
from kschool.engine.controllers.memory import PerObject
from kschool.engine.limits import spend
from kschool.engine.manifests import Json, with_defaults


class _Admitted(NamedTuple):
    inputs: list[object]
    template: Template


class _NotAdmitted(Exception):
    def __init__(self, pod_name: str, refusal: StatusError) -> None:
        self.pod_name, self.refusal = pod_name, refusal


class RevisionRefused(StatusError):
    """A DaemonSet or StatefulSet makes no pod until the API server has stored its ControllerRevision."""


_ADMITTED: PerObject[_Admitted] = PerObject("admitted")
CREATE_FAILURES: PerObject[StatusError] = PerObject("create failure")


def creation_failures(cluster: Cluster) -> dict[Key, StatusError]:
    """Return the refusal of each workload whose pods the API server will not create."""
    return {workload_of(cluster, key): refused for key, refused in CREATE_FAILURES.all(cluster).items()}


def failure_event(cluster: Cluster, workload: Key) -> str:
    """Return the reason of a refusal's event. What a Deployment creates itself is a ReplicaSet."""
    lacks_replica_set = workload.kind == "Deployment" and CREATE_FAILURES.get(cluster, workload)
    return "ReplicaSetCreateError" if lacks_replica_set else "FailedCreate"


@contextmanager
def creating(pod_name: str) -> Iterator[None]:
    """A refusal in this block is reported by `create_pods` as that pod's."""
    try:
        yield
    except StatusError as refusal:
        raise _NotAdmitted(pod_name, refusal) from None


def admitted(cluster: Cluster, owner: Json, pod_template: Json, name: str = "") -> Template:
    """Return the template after admission. Call this in the iterator given to `create_pods`, since it may raise."""
    key = Key.of(owner)
    policies = [cluster.all(kind, key.namespace if kind == "LimitRange" else None) for kind in admission.POLICY_KINDS]
    account = Key("ServiceAccount", key.namespace, pod_template["spec"].get("serviceAccountName", ""))
    namespace = Key("Namespace", "", key.namespace)
    inputs: list[object] = [pod_template, cluster.get(account), cluster.get(namespace), *policies]
    known = _ADMITTED.get(cluster, key)
    if known and known.inputs == inputs:
        return known.template
    spend(100)
    given = pod_template.get("metadata", {})
    metadata = {field: given[field] for field in ("labels", "annotations") if field in given}
    metadata |= {"generateName": f"{key.name}-", "generation": 1, "namespace": key.namespace}
    pod = with_defaults({"apiVersion": "v1", "kind": "Pod", "metadata": metadata, "spec": pod_template["spec"]})
    if name:
        pod = {**pod, "metadata": {**pod["metadata"], "name": name}}
    with creating(name):
        pod = admission.admit_pod(cluster, with_controller(pod, owner), name or generated_name(f"{key.name}-", 0))
    template = Pod.template_of(pod)
    _ADMITTED.set(cluster, key, _Admitted(inputs, template))
    return template


def create_pods(cluster: Cluster, owner: Json, pods: Iterable[tuple[str, Template]]) -> None:
    """Create a pod for each name and template, until one is refused. An empty name is generated."""
    key, source = Key.of(owner), _source(owner)
    if is_stopped(cluster, key):
        return
    has_quota, prefix = bool(cluster.all("ResourceQuota", key.namespace)), f"{key.name}-"
    message = _success_message(key, "create")
    try:
        for name, template in pods:
            if not name:
                name = cluster.generate_name("Pod", key.namespace, prefix)
            elif (pod_key := Key("Pod", key.namespace, name)) in cluster.pods:
                raise already_exists(pod_key)
            if has_quota:
                quotas.charge_pod(cluster, template, name)
            cluster.put_pod(cluster.new_pod(name, template))
            cluster.emit(owner, source, "SuccessfulCreate", message(name))
    except _NotAdmitted as failure:
        _record_pod_failure(cluster, owner, failure.pod_name, failure.refusal)
    except StatusError as refusal:
        _record_pod_failure(cluster, owner, name, refusal)
    else:
        CREATE_FAILURES.set(cluster, key, None)


def delete_pods(cluster: Cluster, owner: Json, pods: Iterable[Pod]) -> None:
    key, source = Key.of(owner), _source(owner)
    message = _success_message(key, "delete")
    for pod in pods:
        cluster.delete_pod(pod.key, Cause.CONTROLLER, key)
        cluster.emit(owner, source, "SuccessfulDelete", message(pod.name))


def _source(owner: Json) -> str:
    return f"{owner['kind'].removesuffix('Controller').lower()}-controller"


def _success_message(owner: Key, verb: str) -> Callable[[str], str]:
    if owner.kind == "StatefulSet":
        return lambda pod_name: f"{verb} Pod {pod_name} in StatefulSet {owner.name} successful"
    done = f"{verb.capitalize()}d"
    return lambda pod_name: f"{done} pod: {pod_name}"


def record_failure(cluster: Cluster, owner: Json, refusal: StatusError, message: str) -> None:
    """The event is not repeated while the causes stay the same."""
    key = Key.of(owner)
    previous = CREATE_FAILURES.get(cluster, key)
    if previous and _causes(previous) == _causes(refusal):
        return
    CREATE_FAILURES.set(cluster, key, refusal.with_traceback(None))
    cluster.emit(owner, _source(owner), failure_event(cluster, key), message, warning=True)


def _record_pod_failure(cluster: Cluster, owner: Json, pod_name: str, refusal: StatusError) -> None:
    key = Key.of(owner)
    if key.kind == "StatefulSet":
        message = f"create Pod {pod_name} in StatefulSet {key.name} failed error: {refusal.detail}"
    else:
        message = f"Error creating: {refusal.detail}"
    record_failure(cluster, owner, refusal, message)


def _causes(refusal: StatusError) -> list[object]:
    """The causes leave out the pod's name, which differs at each attempt."""
    return [(problem.code, problem.facts, problem.path) for problem in refusal.problems]


def _retry(this_round: Round, policies: WorkQueue) -> None:
    """Admission may now let through the pods that it refused."""
    for workload in CREATE_FAILURES.all(this_round.cluster):
        this_round.resync(workload)


RETRY_CONTROLLER = Controller(
    "failed creates",
    [Watch((*admission.POLICY_KINDS, "Namespace", "ResourceQuota", "ServiceAccount"), WRITES, enqueue_object)],
    _retry,
)
