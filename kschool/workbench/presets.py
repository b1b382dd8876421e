"""A preset is a ready-made cluster for the playground. It opens with a workload that shows what it is good for."""

from functools import cache
from importlib.resources import files
from typing import NamedTuple

from django.utils.functional import Promise
from django.utils.translation import gettext_lazy as _

from kschool.workbench.timeline import File, Start, Timeline

_LARGE_NODE = """\
apiVersion: v1
kind: Node
metadata:
  name: node-{number:04}
  labels: {{topology.kubernetes.io/zone: zone-{zone}, disk: {disk}}}
status:
  allocatable: {{cpu: "{cpu}", memory: {memory}Gi}}
"""
_DEFAULT_CLASS = """\
---
apiVersion: storage.k8s.io/v1
kind: StorageClass
metadata:
  name: standard
  annotations:
    storageclass.kubernetes.io/is-default-class: "true"
provisioner: disk.school.example
volumeBindingMode: WaitForFirstConsumer
"""


class Preset(NamedTuple):
    title: Promise | str
    summary: Promise | str
    file: str


DEFAULT = "three-nodes"
PRESETS = {
    DEFAULT: Preset(_("Three nodes"), _("Small, medium and large, with a label or two."), "pod.yaml"),
    "five-nodes": Preset(
        _("Five nodes"), _("Three tainted control-plane nodes, and workers for dev and test."), "pod.yaml"
    ),
    "three-zones": Preset(_("Three zones"), _("Six nodes in three zones, for spreading and affinity."), "web.yaml"),
    "gpu-pool": Preset(_("GPU pool"), _("Two tainted GPU nodes beside two ordinary ones."), "train.yaml"),
    "thousand-nodes": Preset(_("1,000 nodes"), _("So many that the scheduler stops looking early."), "web.yaml"),
}


@cache
def timeline_of(slug: str) -> Timeline:
    folder, name = files("kschool.workbench") / "clusters" / slug, PRESETS[slug].file
    cluster = _thousand_nodes() if slug == "thousand-nodes" else (folder / "cluster.yaml").read_text("utf-8")
    return Timeline.of(Start(cluster + _DEFAULT_CLASS), [File(name, (folder / name).read_text("utf-8"))])


def _thousand_nodes() -> str:
    return "---\n".join(
        _LARGE_NODE.format(
            number=number, zone="abc"[number % 3], disk="hdd" if number % 4 else "ssd", cpu=cpu, memory=cpu * 4
        )
        for number in range(1, 1001)
        for cpu in [(4, 4, 8, 8, 16)[number % 5]]
    )
