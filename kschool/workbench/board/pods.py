"""Pods as the board draws them."""

import re
from collections import Counter
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from kschool.engine.cluster import Key, Pod
from kschool.engine.kubectl.printers.columns import job_completions
from kschool.engine.manifests.paths import value_at
from kschool.workbench.board.characters import drawing, face
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Look

LISTED = "listed"
"""The place of a pod in the details of its node."""
MOST_WORKLOADS = 12
_SUFFIX, _LONGEST_OWNER = 5, 20
_MOST_FACTS = 4
_GENERATED_LABELS = re.compile(
    r".*-hash|pod-template-generation|.*kubernetes\.io/pod-(name|index)|batch\.kubernetes\.io/.*|controller-uid"
)


class PodList(NamedTuple):
    size: int
    html: SafeString


class Workload(NamedTuple):
    kind: str
    name: str
    swatch: SafeString
    ready: int
    desired: int
    completions: str
    """For a Job, this is kubectl's COMPLETIONS, which says more than its number of ready pods."""


def pod_list(scene: Scene, pods: list[Pod], most: int, place: str = "pod") -> PodList:
    """Draw the first few pods, always with the one in focus. `place` keeps ids apart where a pod is drawn twice."""
    shown = pods[:most]
    if scene.pod and scene.pod in pods[most:]:
        shown[-1] = scene.pod
    more = f'<span class="more">+{len(pods) - most}</span>' if len(pods) > most else ""
    tokens = "".join(_pod_html(scene, pod, place) for pod in shown)
    classes = "seats is-shared" if len(shown) > 1 else "seats"
    return PodList(len(pods), mark_safe(f'<div class="{classes}">{tokens}{more}</div>'))


def figure(scene: Scene, pod: Pod) -> SafeString:
    look, appearance = scene.display.look, scene.palette[pod.workload]
    if look is Look.PLAIN:
        layers = ["plain"]
    else:
        layers = [look if _is_on_node(scene, pod) else f"{look}-standing", face(pod.name, pod.workload.name)]
    layers.append(f"mark-{appearance.mark}")
    if any(not each.key.startswith("node.kubernetes.io/") for each in pod.template.tolerations):
        layers.append(f"{look}-toleration")
    mood = "" if _is_on_node(scene, pod) and pod.evict_at is None else " is-worried"
    return drawing(f"figure figure-{look} colour-{appearance.colour}{mood}", *layers)


def workloads(scene: Scene) -> list[Workload]:
    """List the key to the colours and marks. A bare pod needs none: it has its name."""
    owners = [key for key in scene.workloads if key.kind != "Pod" and not _is_deleted(scene, key)][-MOST_WORKLOADS:]
    pods = scene.cluster.pods.values() if owners else ()
    ready = Counter(pod.workload for pod in pods if pod.ready and pod.active and pod.key not in scene.waiting)
    return [
        Workload(key.kind, key.name, _swatch(scene, key), ready[key], _desired(scene, key), _completions(scene, key))
        for key in owners
    ]


def _completions(scene: Scene, workload: Key) -> str:
    job = scene.cluster.get(workload) if workload.kind == "Job" else None
    return job_completions(job) if job else ""


def _is_deleted(scene: Scene, workload: Key) -> bool:
    """Pods can outlast their workload, on a dead node. An export, though, may just have left the workload out."""
    return not scene.cluster.imported and scene.cluster.get(workload) is None


def _desired(scene: Scene, workload: Key) -> int:
    """The number is kubectl's. A workload that has none, such as an operator's, has its pods counted."""
    manifest = scene.cluster.get(workload)
    numbers = (value_at(manifest, path) for path in (("spec", "replicas"), ("status", "desiredNumberScheduled")))
    return next((number for number in numbers if number is not None), scene.workloads[workload])


def _swatch(scene: Scene, workload: Key) -> SafeString:
    appearance = scene.palette[workload]
    return drawing(f"figure figure-plain colour-{appearance.colour}", "plain", f"mark-{appearance.mark}")


def _is_on_node(scene: Scene, pod: Pod) -> bool:
    gone = pod.uid in scene.departed or pod.key in scene.waiting
    return not gone and pod.occupied_node in scene.cluster.nodes


def _pod_html(scene: Scene, pod: Pod, place: str) -> str:
    """The HTML is written here, because it is drawn at every keystroke and a template takes several times as long."""
    kind, tag, status = _status(scene, pod)
    where = escape(pod.key.address)
    name = escape(pod.name) if place == LISTED else _short_name(pod)
    inside = f'{figure(scene, pod)}<span class="pod-name">{name}</span>'
    inside += f'<span class="pod-tag">{escape(tag)}</span>' if tag else ""
    facts = _facts(pod) if place == LISTED or scene.display.pod_facts or not scene.display.outcome else []
    inside += "".join(f'<span class="pod-fact">{escape(fact)}</span>' for fact in facts)
    title = escape(" · ".join((pod.name, status, *facts)))
    if not scene.display.outcome:
        return f'<span class="pod is-{kind}" data-pod="{place}:{where}" role="img" aria-label="{title}">{inside}</span>'
    suffix = ":gone" if pod.uid in scene.departed and pod.key in scene.cluster.pods else ""
    current = ' aria-current="true"' if scene.pod and pod.uid == scene.pod.uid else ""
    return (
        f'<button type="button" class="pod is-{kind}" id="{place}:{where}{suffix}" data-address="{where}" '
        f'data-select="{escape(scene.link_to(pod))}" title="{title}" aria-label="{title}"{current}>{inside}</button>'
    )


def _short_name(pod: Pod) -> str:
    """A replica is called by its workload. The generated end of its name follows, where there is room."""
    owner = pod.workload.name
    if len(pod.name) <= len(owner) + _SUFFIX:
        return escape(pod.name)
    called = owner if len(owner) <= _LONGEST_OWNER else owner[: _LONGEST_OWNER - 1] + "…"
    return f"{escape(called)} <small>{escape(pod.name[-_SUFFIX:])}</small>"


def _facts(pod: Pod) -> list[str]:
    """List what another pod's rules may turn on. Someone asked to predict the outcome has to see it."""
    labels = [f"{key}={value}" for key, value in pod.labels.items() if not _GENERATED_LABELS.fullmatch(key)]
    ports = [f"hostPort: {each.port}/{each.protocol}".removesuffix("/TCP") for each in pod.template.host_ports]
    priority = [f"priority: {pod.template.priority}"] if pod.template.priority else []
    namespace = [f"namespace: {pod.namespace}"] if pod.namespace != "default" else []
    return [*namespace, *labels[:_MOST_FACTS], *ports[:_MOST_FACTS], *priority]


def _status(scene: Scene, pod: Pod) -> tuple[str, str, str]:
    """Return a CSS class, a short tag and the whole status. The statuses that kubectl prints stay in its words."""
    if pod.uid in scene.departed:
        return "gone", _("gone"), _("evicted, and no longer in the cluster")
    if pod.deleted is not None and not pod.finished:
        return "leaving", "Terminating", "Terminating"
    if pod.phase == "Succeeded":
        return "completed", "Completed", "Completed"
    if pod.finished:
        status = pod.reason or "Error"
        return "finished", status, status
    if pod.phase == "Running" and pod.node not in scene.cluster.nodes:
        return "pending", _("node gone"), _("Running, but its node no longer exists")
    if not _is_on_node(scene, pod):
        return ("pending", _("gated"), "SchedulingGated") if pod.template.gates else ("pending", "", "Pending")
    if pod.evict_at is not None:
        left = countdown(pod.evict_at - scene.cluster.now)
        notice = _("evicted in %(time)s") % {"time": left}
        return "due", left, notice if pod.phase == "Running" else f"{pod.phase}, {notice}"
    if pod.template.claims and scene.mounts.failure(pod):
        return "due", _("no disk"), _("a real cluster would leave it in ContainerCreating, without its disk")
    return "seated", "" if pod.phase == "Running" else pod.phase, pod.phase


def countdown(seconds: int) -> str:
    minutes, seconds = divmod(max(seconds, 0), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
