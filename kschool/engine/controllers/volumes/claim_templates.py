"""Each pod of a StatefulSet has a claim for each claim template, which outlives it unless the policy says otherwise."""

from collections.abc import Iterator

from kschool.engine import apiserver
from kschool.engine.apiserver.objects import with_controller, with_part
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.cluster.identity import controller_of
from kschool.engine.cluster.volumes import CLAIM, is_terminating
from kschool.engine.limits import spend
from kschool.engine.manifests import Json
from kschool.engine.problems import Problem


def _claims(stateful_set: Json, pod_name: str) -> Iterator[tuple[Key, Json]]:
    """Yield the key of each of a pod's claims, with its template."""
    for template in stateful_set["spec"].get("volumeClaimTemplates", ()):
        name = f"{template['metadata'].get('name', '')}-{pod_name}"
        yield Key(CLAIM, stateful_set["metadata"]["namespace"], name), template


def with_claim_volumes(pod_spec: Json, stateful_set: Json, pod_name: str) -> Json:
    """The claims come first, and each replaces a volume of its name."""
    claims = {template["metadata"].get("name", ""): key.name for key, template in _claims(stateful_set, pod_name)}
    if not claims:
        return pod_spec
    volumes = [{"name": name, "persistentVolumeClaim": {"claimName": claim}} for name, claim in claims.items()]
    volumes += (volume for volume in pod_spec.get("volumes", ()) if volume["name"] not in claims)
    return {**pod_spec, "volumes": volumes}


def create_claims(cluster: Cluster, stateful_set: Json, pod_name: str) -> None:
    """Make the claims that the pod lacks. This raises StatusError if one is refused, or has yet to go."""
    for key, template in _claims(stateful_set, pod_name):
        existing = cluster.get(key)
        if existing is None:
            _create_claim(cluster, stateful_set, pod_name, key, template)
        elif is_terminating(existing):
            detail = f"pvc {key.name} is being deleted"
            problem = Problem(apiserver.Code.CLAIM_BEING_DELETED, {"name": key.name}, message=detail)
            raise apiserver.StatusError(detail, [problem])


def _create_claim(cluster: Cluster, stateful_set: Json, pod_name: str, key: Key, template: Json) -> None:
    given, spec = template["metadata"], stateful_set["spec"]
    metadata = {field: given[field] for field in ("annotations", "finalizers") if field in given}
    labels = given.get("labels", {}) | spec["selector"].get("matchLabels", {})
    metadata |= {"name": key.name, "namespace": key.namespace, "labels": labels}
    claim = {"apiVersion": "v1", "kind": CLAIM, "metadata": metadata, "spec": template["spec"]}
    if spec["persistentVolumeClaimRetentionPolicy"]["whenDeleted"] == "Delete":
        claim = with_controller(claim, stateful_set)
    try:
        apiserver.create(cluster, claim)
    except apiserver.StatusError as refusal:
        detail = f"failed to create PVC {key.name}: {refusal.detail}"
        raise apiserver.StatusError(refusal.message, refusal.problems, refusal.reason, detail) from None
    message = f"create Claim {key.name} Pod {pod_name} in StatefulSet {stateful_set['metadata']['name']} success"
    cluster.emit(stateful_set, "statefulset-controller", "SuccessfulCreate", message)


def apply_retention_policy(cluster: Cluster, stateful_set: Json, pod: Pod, *, condemned: bool) -> None:
    """A claim that is to go with the pod, or with the StatefulSet, is owned by it. Another's claim is left alone."""
    policy, owner = stateful_set["spec"]["persistentVolumeClaimRetentionPolicy"], None
    if condemned and policy["whenScaled"] == "Delete":
        owner = pod.manifest
    elif policy["whenDeleted"] == "Delete":
        owner = stateful_set
    for key, _ in _claims(stateful_set, pod.name):
        spend(10)
        claim = cluster.get(key)
        if claim and controller_of(claim["metadata"]) in (None, pod.key, Key.of(stateful_set)):
            references = with_controller(claim, owner)["metadata"].get("ownerReferences")
            if references != claim["metadata"].get("ownerReferences"):
                cluster.put(with_part(claim, "metadata", ownerReferences=references))
