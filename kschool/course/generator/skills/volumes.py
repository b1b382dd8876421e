"""Volumes that tie a pod to a zone."""

from collections.abc import Sequence

from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from kschool.course.generator.board import Board
from kschool.course.generator.draw import Draw
from kschool.course.generator.goals import filter_goals
from kschool.course.generator.node_labels import written
from kschool.course.generator.rules import QUESTIONS, ZONES, Idea, Rule, Skill, Slip, Task, Trait
from kschool.course.generator.wording import Text, either, say
from kschool.engine.cluster.rules import ZONE
from kschool.engine.cluster.volumes import NO_PROVISIONER
from kschool.engine.manifests import Json
from kschool.engine.manifests.selectors import Requirement

_PLUGIN = "VolumeBinding"
_CLAIMS = ("data", "uploads", "logs", "state")
_NO_ZONE = Trait(_("The node has no zone label, so it does not satisfy the volume's node affinity."))


def _volume(name: str, zones: Sequence[str], size: int = 10, storage_class: str = "") -> Json:
    spec = {
        "capacity": {"storage": f"{size}Gi"},
        "accessModes": ["ReadWriteOnce"],
        "storageClassName": storage_class,
        "csi": {"driver": "disk.example.com", "volumeHandle": name},
        "nodeAffinity": {"required": {"nodeSelectorTerms": [written([Requirement(ZONE, "In", tuple(zones))])]}},
    }
    return {"apiVersion": "v1", "kind": "PersistentVolume", "metadata": {"name": name}, "spec": spec}


def _claim(name: str, size: int = 10, storage_class: str = "", **more: str) -> Json:
    spec = {"accessModes": ["ReadWriteOnce"], "storageClassName": storage_class, **more}
    requests = {"resources": {"requests": {"storage": f"{size}Gi"}}}
    return {"apiVersion": "v1", "kind": "PersistentVolumeClaim", "metadata": {"name": name}, "spec": spec | requests}


def _using(*claims: str) -> Json:
    names = ("disk", "second-disk")
    volumes = [
        {"name": name, "persistentVolumeClaim": {"claimName": claim}}
        for name, claim in zip(names, claims, strict=False)
    ]
    return {"volumes": volumes}


def _bound(draw: Draw, zones_of: dict[str, Sequence[str]]) -> tuple[dict[str, str], list[Json], list[Text]]:
    """Return the volume of each claim, the manifests of both, and the words for them."""
    volumes = {claim: f"pv-{number}" for number, claim in enumerate(draw.shuffled(zones_of), 1)}
    note = _("The claim `{claim}` is bound to the volume `{volume}`, which can be used only in {zones}.")
    objects, notes = [], []
    for claim, volume in volumes.items():
        objects += [_volume(volume, zones_of[claim]), _claim(claim, volumeName=volume)]
        notes.append(say(note, claim=claim, volume=volume, zones=either(sorted(zones_of[claim]))))
    return volumes, objects, notes


def _out_of_reach(zone: str, claim: str) -> Trait:
    reason = _("The node is in `{zone}`, where the volume bound to `{claim}` cannot be used.")
    return Trait(say(reason, zone=zone, claim=claim), {ZONE: zone})


def _in_reach(zone: str) -> Trait:
    return Trait(
        say(_("The node is in `{zone}`, where all of the pod's storage can be used."), zone=zone), {ZONE: zone}
    )


def _zone(draw: Draw) -> Rule:
    (home, *away), (claim, *others) = draw.shuffled(ZONES), draw.shuffled(_CLAIMS)
    spares = others[: 1 if draw.level == 1 else 2]
    zones_of: dict[str, Sequence[str]] = {
        claim: [home],
        **{name: [zone] for name, zone in zip(spares, away, strict=False)},
    }
    volumes, objects, notes = _bound(draw, zones_of)

    def goals(board: Board, newcomers: Board) -> list[Json]:
        uses = say(_("`{pod}` uses the volume `{volume}`."), pod=draw.pod, volume=volumes[claim])
        return [*filter_goals(draw.pod, board, newcomers), {"say": uses, "bound": claim, "used_by": draw.pod}]

    by_volume = _(
        "`claimName` is `{volume}`, which is the name of the volume. It should be the name of the claim, `{claim}`."
    )
    other = _("That claim is bound to another volume, in another zone.")
    task = Task(
        say(
            _("It uses the volume `{volume}`, and no other. You can leave out `volumeMounts`."),
            volume=volumes[claim],
        ),
        _(
            "Each item in the pod's `volumes` takes a `name` and a `persistentVolumeClaim`, which holds the "
            "`claimName`."
        ),
        may=("volumes",),
        mistake=Slip(_using(spares[0]), other),
        fault=Slip(_using(volumes[claim]), say(by_volume, volume=volumes[claim], claim=claim)),
        goals=goals,
    )
    failing = [*(_out_of_reach(zone, claim) for zone in away), _NO_ZONE]
    return Rule(_PLUGIN, _using(claim), [_in_reach(home)], failing, task, objects=objects, notes=notes)


def _two_volumes(draw: Draw) -> Rule:
    shared, only_first, only_second, neither = draw.shuffled(ZONES)
    first, second, *_rest = draw.shuffled(_CLAIMS)
    _volumes, objects, notes = _bound(draw, {first: [shared, only_first], second: [shared, only_second]})
    failing = [_out_of_reach(only_first, second), _out_of_reach(only_second, first), _out_of_reach(neither, first)]
    return Rule(_PLUGIN, _using(first, second), [_in_reach(shared)], failing, objects=objects, notes=notes)


def _first_consumer(draw: Draw) -> Rule:
    claim, size = draw.choice(_CLAIMS), draw.choice((10, 20, 50))
    fitting, too_small, other_class, without = draw.shuffled(ZONES)
    offers = {fitting: (size * draw.between(1, 2), "fast"), too_small: (size // 2, "fast"), other_class: (size, "slow")}
    storage_class = {
        "apiVersion": "storage.k8s.io/v1",
        "kind": "StorageClass",
        "metadata": {"name": "fast"},
        "provisioner": NO_PROVISIONER,
        "volumeBindingMode": "WaitForFirstConsumer",
    }
    objects = [storage_class, _claim(claim, size, "fast")]
    note = _(
        "The claim `{claim}` asks for {size}Gi from the StorageClass `fast`, and is not bound yet. That class uses "
        "`WaitForFirstConsumer`, and cannot create new volumes."
    )
    notes = [say(note, claim=claim, size=size)]
    note = _("The volume `{volume}` in `{zone}` is available. Its size is {size}Gi, and its StorageClass is `{name}`.")
    for number, (zone, (its_size, its_class)) in enumerate(sorted(offers.items()), 1):
        objects.append(_volume(f"pv-{number}", [zone], its_size, its_class))
        notes.append(say(note, volume=f"pv-{number}", size=its_size, name=its_class, zone=zone))
    passing = Trait(
        _("The node's zone has an available volume that is large enough and has the right StorageClass."),
        {ZONE: fitting},
    )
    failing = [
        Trait(_("The available volume in the node's zone is too small for the claim."), {ZONE: too_small}),
        Trait(_("The available volume in the node's zone has a different StorageClass."), {ZONE: other_class}),
        Trait(_("The node's zone has no available volume."), {ZONE: without}),
    ]
    return Rule(_PLUGIN, _using(claim), [passing], failing, objects=objects, notes=notes)


SKILL = Skill(
    "volumes",
    pgettext_lazy("skill", "Volumes"),
    "18-lockers",
    _("For each of the pod's claims, find the volume that it can use, and then that volume's zone."),
    (
        Idea(
            "volume-pins-the-pod",
            _(
                "A pod names a claim, and the claim is bound to a volume. The volume cannot move, so the pod must "
                "run where the volume is."
            ),
            _zone,
        ),
        Idea(
            "every-volume-must-reach",
            _("A pod with several claims needs a node that can use all of their volumes."),
            _two_volumes,
            2,
            QUESTIONS,
        ),
        Idea(
            "waiting-claims-need-a-volume",
            _(
                "With `WaitForFirstConsumer`, the scheduler picks only a node where a volume of the right class and "
                "size is available."
            ),
            _first_consumer,
            2,
            QUESTIONS,
        ),
    ),
    companions=("labels", "taints", "resources", "ports"),
)
