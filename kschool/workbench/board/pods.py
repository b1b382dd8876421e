"""Pods as the board draws them."""

from collections import Counter
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from kschool.engine.cluster import Key, Pod
from kschool.workbench.board.cast import drawing, face
from kschool.workbench.board.focus import address
from kschool.workbench.board.scene import Scene
from kschool.workbench.board.selection import Look

MOST_WORKLOADS = 12
_SUFFIX = 5


class Token(NamedTuple):
    id: str
    address: str
    title: str
    caption: str
    classes: str
    figure: SafeString
    tag: str
    """Its status, unless that is plain from where it stands."""
    select: str
    selected: bool


class Crowd(NamedTuple):
    tokens: list[Token]
    more: int


class Workload(NamedTuple):
    kind: str
    name: str
    swatch: SafeString
    running: int
    total: int


def crowd(scene: Scene, pods: list[Pod], most: int, place: str = "pod") -> Crowd:
    """The first few, always with the pod in focus among them. `place` keeps ids apart where a pod is drawn twice."""
    shown = pods[:most]
    if scene.pod and scene.pod in pods[most:]:
        shown[-1] = scene.pod
    return Crowd([_token(scene, pod, place) for pod in shown], len(pods) - len(shown))


def figure(scene: Scene, pod: Pod) -> SafeString:
    look, outfit = scene.display.look, scene.wardrobe[pod.workload]
    if look is Look.PLAIN:
        layers = ["plain"]
    else:
        layers = [look if _is_seated(scene, pod) else f"{look}-standing", face(pod.name, pod.workload.name)]
    layers.append(f"mark-{outfit.mark}")
    if any(not each.key.startswith("node.kubernetes.io/") for each in pod.template.tolerations):
        layers.append(f"{look}-toleration")
    mood = "" if _is_seated(scene, pod) and pod.evict_at is None else " is-worried"
    return drawing(f"figure figure-{look} colour-{outfit.colour}{mood}", *layers)


def workloads(scene: Scene) -> list[Workload]:
    """The key to the colours and marks. A bare pod needs none: it has its name."""
    owners = [key for key in scene.workloads if key.kind != "Pod"][-MOST_WORKLOADS:]
    pods = scene.cluster.pods.values() if owners else ()
    running = Counter(pod.workload for pod in pods if pod.ready and pod.key not in scene.waiting)
    return [Workload(key.kind, key.name, _swatch(scene, key), running[key], scene.workloads[key]) for key in owners]


def _swatch(scene: Scene, workload: Key) -> SafeString:
    outfit = scene.wardrobe[workload]
    return drawing(f"figure figure-plain colour-{outfit.colour}", "plain", f"mark-{outfit.mark}")


def _is_seated(scene: Scene, pod: Pod) -> bool:
    gone = pod.uid in scene.departed or pod.key in scene.waiting
    return not gone and pod.seat in scene.cluster.nodes


def _token(scene: Scene, pod: Pod, place: str) -> Token:
    kind, tag, status = _status(scene, pod)
    gone = pod.uid in scene.departed
    replaced = gone and pod.key in scene.cluster.pods
    owner = pod.workload.name
    generated = len(pod.name) > len(owner) + _SUFFIX + 1
    return Token(
        id=f"{place}:{address(pod.key)}{':gone' if replaced else ''}",
        address=address(pod.key),
        title=f"{pod.name} · {status}",
        caption=f"{owner}…{pod.name[-_SUFFIX:]}" if generated else pod.name,
        classes=f"pod is-{kind}",
        figure=figure(scene, pod),
        tag=tag,
        select=scene.link_to(pod),
        selected=scene.pod is not None and pod.uid == scene.pod.uid,
    )


def _status(scene: Scene, pod: Pod) -> tuple[str, str, str]:
    """A class, a short tag and the whole status. The statuses that kubectl prints stay in its words."""
    if pod.uid in scene.departed or pod.deleted is not None:
        return "leaving", "Terminating", "Terminating"
    if pod.finished:
        status = pod.reason or pod.phase
        return "finished", status, status
    if not _is_seated(scene, pod):
        return ("pending", _("gated"), "SchedulingGated") if pod.template.gates else ("pending", "", "Pending")
    if pod.evict_at is not None:
        left = _countdown(pod.evict_at - scene.cluster.now)
        return "due", left, _("evicted in %(time)s") % {"time": left}
    return "seated", "" if pod.phase == "Running" else pod.phase, pod.phase


def _countdown(seconds: int) -> str:
    minutes, seconds = divmod(max(seconds, 0), 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"
