"""A pod runs as a ServiceAccount, which must exist."""

from kschool.engine.apiserver.objects import with_part
from kschool.engine.apiserver.refusals import Code, forbidden
from kschool.engine.cluster import Cluster, Key, timestamp
from kschool.engine.cluster.identity import uid_of_name
from kschool.engine.manifests import Json

DEFAULT = "default"


def provide(cluster: Cluster, namespace: str, name: str = DEFAULT) -> None:
    """Make the account unless it is there. It uses no serial, since stored texts hold the uids of later objects."""
    key = Key("ServiceAccount", namespace, name)
    if key not in cluster.keys(key.kind):
        metadata = {"name": name, "namespace": namespace, "uid": uid_of_name(key)}
        metadata["creationTimestamp"] = timestamp(cluster.now)
        cluster.put({"apiVersion": "v1", "kind": key.kind, "metadata": metadata})


def with_account(cluster: Cluster, pod: Json) -> Json:
    namespace, name = pod["metadata"]["namespace"], pod["spec"].get("serviceAccountName", DEFAULT)
    if name != DEFAULT and not cluster.get(Key("ServiceAccount", namespace, name)):
        why = f'error looking up service account {namespace}/{name}: serviceaccount "{name}" not found'
        path = ("spec", "serviceAccountName")
        raise forbidden(pod, why, Code.SERVICE_ACCOUNT_NOT_FOUND, path, name=name, namespace=namespace)
    return with_part(pod, "spec", serviceAccount=name, serviceAccountName=name)
