"""How many more of a pod fit, and what runs out first?

The workload is scaled to one pod more than fits, so that this pod shows the cause. A pod that cannot be scaled gets a
ReplicaSet of copies.
"""

from collections.abc import Callable
from itertools import takewhile

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Cluster, Key, Pod
from kschool.engine.controllers.volumes.mounting import Mounts
from kschool.engine.limits import Limit, spend
from kschool.engine.manifests import Json, dump
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.paths import value_at
from kschool.engine.steps import Apply, Step
from kschool.explain.commands import free_name, kubectl
from kschool.explain.sentence import Sentence, listed, paragraph, say
from kschool.explain.what_if.trial import Answer, BadQuestion, Trial
from kschool.explain.workloads import Census, name_of, serves_its_node, workload_of

MOST_MORE = 2000
_COPY_LABEL = "copy-of"
_OF_ONE_RUN = ("activeDeadlineSeconds", "restartPolicy", "ephemeralContainers")
_MERGED_AT_ADMISSION = ("matchLabelKeys", "mismatchLabelKeys")


def growable(census: Census) -> list[Key]:
    """List the workloads that the question can be asked about."""
    return [
        key for key, pods in census.pods.items() if _is_scalable(census, key) or (pods and not serves_its_node(pods[0]))
    ]


def how_many_more(trial: Trial, target: str) -> Answer:
    census, original = trial.before, _find(trial.before, target)
    if _is_scalable(census, original):
        key, wanted = original, census.counts[original].wanted
        grow = _scaling(key, wanted)
    else:
        key, wanted = _key_for_copies(trial.cluster, original), 0
        grow = _copying(key, census.pods[original][-1])
    most = min(MOST_MORE, Limit.PODS.value - len(trial.cluster.pods))
    if most <= 0:
        text = _("kschool holds at most {limit} pods, and this cluster has that many already.")
        raise BadQuestion(say(text, limit=Limit.PODS.value))
    more = 0
    if _placed(trial.cluster, key) >= wanted:
        outcome = trial.run(grow(min(_search(trial, key, wanted, grow, most) + 1, most)))
        if not outcome.ok:
            raise BadQuestion(say(_("No more can be asked for: {message}"), message=outcome.output.strip()))
        more = max(_placed(trial.cluster, key) - wanted, 0)
    return _answer(trial, original, key, more, unbounded=more == most)


def _search(trial: Trial, key: Key, wanted: int, grow: Callable[[int], Step], most: int) -> int:
    """Ask for twice as many each time, on a fork, and return how many more were placed."""
    simulation, asked = trial.start.fork(), 0
    while True:
        asked = min(max(2 * asked, 8), most)
        simulation.run(grow(asked))
        more = _placed(simulation.cluster, key) - wanted
        if more < asked or asked == most:
            return max(more, 0)


def _answer(trial: Trial, original: Key, key: Key, more: int, *, unbounded: bool) -> Answer:
    workloads = trial.verdicts()
    if unbounded:
        text = _("At least {count} more pods like those of {workload} fit. kschool stops counting there.")
    elif more:
        text = ngettext(
            "{count} more pod like those of {workload} fits.", "{count} more pods like those of {workload} fit.", more
        )
    else:
        text = _("No more pods like those of {workload} fit.")
    cause = next((each.why for each in workloads if each.key == key), Sentence())
    if not (cause or unbounded):
        cause = _ceiling(trial.cluster, key)
    verdict = paragraph(say(text, count=more, workload=name_of(original)), cause)
    notes = []
    if key != original:
        text = _("{workload} cannot be scaled, so the ReplicaSet {name} makes the copies.")
        notes.append(say(text, workload=name_of(original), name=key.name))
    return trial.answer(verdict, workloads, notes, ok=more > 0, count=more)


def _ceiling(cluster: Cluster, key: Key) -> Sentence:
    for autoscaler in cluster.all("HorizontalPodAutoscaler", key.namespace):
        spec = autoscaler["spec"]
        if (spec["scaleTargetRef"]["kind"], spec["scaleTargetRef"]["name"]) == (key.kind, key.name):
            text = _("The autoscaler {name} allows no more than {most}.")
            return say(text, name=autoscaler["metadata"]["name"], most=spec["maxReplicas"])
    return Sentence()


def _find(census: Census, target: str) -> Key:
    """The target is `NAME`, `KIND/NAME` or `NAMESPACE/KIND/NAME`, where the kind is spelt as for kubectl."""
    *scope, name = target.split("/")
    owners = {key: key for key in census.pods if key.name == name}
    owners |= {key: workload_of(pod) for key, pod in census.cluster.pods.items() if key.name == name}
    found = sorted({owner for key, owner in owners.items() if _is_in_scope(key, scope)})
    if len(scope) == 1 and (in_default := [key for key in found if key.namespace == "default"]):
        found = in_default
    if not found:
        raise BadQuestion(say(_("There is no workload or pod {name}."), name=target))
    if len(found) > 1:
        names = listed([f"{key.namespace}/{key.kind}/{key.name}" for key in found], either=True)
        raise BadQuestion(say(_("Say which one you mean: {names}."), names=names))
    if found[0] not in growable(census):
        text = _("{workload} has no pod that could be copied. A DaemonSet's or static pod belongs to one node.")
        raise BadQuestion(say(text, workload=name_of(found[0])))
    return found[0]


def _is_in_scope(key: Key, scope: list[str]) -> bool:
    kind = KINDS.get(key.kind)
    spellings = {key.kind.lower(), *((kind.plural, *kind.short_names) if kind else ())}
    return not scope or (scope[-1].lower() in spellings and scope[:-1] in ([], [key.namespace]))


def _is_scalable(census: Census, key: Key) -> bool:
    manifest = census.manifests.get(key)
    return manifest is not None and KINDS[key.kind].scalable and not is_frozen(census.cluster, manifest)


def _placed(cluster: Cluster, key: Key) -> int:
    """Count the workload's pods that have a node, up to the first that could not mount its volumes there."""
    spend(len(cluster.pods) // 2)
    mounts = Mounts(cluster)
    placed = (pod for pod in cluster.pods.values() if pod.workload == key and pod.active and pod.node in cluster.nodes)
    return sum(1 for _pod in takewhile(lambda pod: not mounts.failure(pod), placed))


def _scaling(key: Key, wanted: int) -> Callable[[int], Step]:
    reference = f"{key.kind.lower()}/{key.name}"
    return lambda more: kubectl("scale", reference, f"--replicas={wanted + more}", namespace=key.namespace)


def _key_for_copies(cluster: Cluster, original: Key) -> Key:
    stem = original.name[:40].rstrip("-.")
    wanted = Key("ReplicaSet", original.namespace, f"{stem}-more")
    return wanted._replace(name=free_name(cluster, wanted))


def _copying(key: Key, pod: Pod) -> Callable[[int], Step]:
    """The copies keep the pod's labels, so that rules about its kind count them."""
    own_label = {_COPY_LABEL: key.name}
    spec = {name: value for name, value in pod.template.spec.items() if name not in _OF_ONE_RUN}
    metadata: Json = {"labels": pod.labels | own_label}
    if annotations := value_at(pod.template.metadata, ("annotations",)):
        metadata["annotations"] = {name: text for name, text in annotations.items() if "last-applied" not in name}
    template = {"metadata": metadata, "spec": _as_written(spec)}
    head = {"apiVersion": "apps/v1", "kind": "ReplicaSet", "metadata": {"name": key.name, "namespace": key.namespace}}
    selector = {"matchLabels": own_label}
    return lambda more: Apply(dump([head | {"spec": {"replicas": more, "selector": selector, "template": template}}]))


def _as_written(value: object) -> object:
    """Admission has merged some keys into the selectors, and would refuse to do so twice."""
    if isinstance(value, dict):
        return {name: _as_written(inner) for name, inner in value.items() if name not in _MERGED_AT_ADMISSION}
    return list(map(_as_written, value)) if isinstance(value, list) else value
