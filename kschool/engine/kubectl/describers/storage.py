"""The descriptions of claims, volumes, storage classes and CSINodes."""

from collections.abc import Iterator

from kschool.engine.cluster import Cluster, Key
from kschool.engine.cluster.volumes import capacity, class_name, is_default, is_terminating, phase_of, requested_storage
from kschool.engine.kubectl.describers import common
from kschool.engine.kubectl.describers.common import field, listing
from kschool.engine.kubectl.describers.containers import volume_source
from kschool.engine.kubectl.objects import dig, name_of
from kschool.engine.kubectl.printers.layout import NONE, UNSET, joined, pairs
from kschool.engine.kubectl.printers.storage import access_modes, claim_name, held_capacity
from kschool.engine.manifests import Json
from kschool.engine.manifests.validation.storage import SOURCES


def claim(cluster: Cluster, manifest: Json) -> Iterator[str]:
    yield from common.heading(manifest)
    yield from (f"StorageClass:\t{class_name(manifest)}", _status(cluster, manifest))
    yield field("Volume", manifest, "spec.volumeName")
    yield from (common.labels(manifest), common.annotations(manifest), _finalizers(manifest))
    yield f"Capacity:\t{held_capacity(manifest)}"
    yield f"Access Modes:\t{access_modes(manifest, 'status')}"
    yield field("VolumeMode", manifest, "spec.volumeMode")
    yield listing("Used By", sorted(pod.name for pod in cluster.pods_using(Key.of(manifest))))


def claim_templates(stateful_set: Json) -> Iterator[str]:
    for template in dig(stateful_set, "spec.volumeClaimTemplates", ()):
        yield from (f"Name:\t{name_of(template)}", f"StorageClass:\t{class_name(template)}")
        yield from (common.labels(template), common.annotations(template))
        yield f"Capacity:\t{requested_storage(template)}"
        yield f"Access Modes:\t[{' '.join(dig(template, 'spec.accessModes', ()))}]"


def volume(cluster: Cluster, manifest: Json) -> Iterator[str]:
    spec = manifest["spec"]
    yield f"Name:\t{name_of(manifest)}"
    yield from (common.labels(manifest), common.annotations(manifest), _finalizers(manifest))
    yield from (f"StorageClass:\t{class_name(manifest)}", _status(cluster, manifest), f"Claim:\t{claim_name(manifest)}")
    yield field("Reclaim Policy", spec, "persistentVolumeReclaimPolicy")
    yield f"Access Modes:\t{access_modes(manifest)}"
    yield field("VolumeMode", spec, "volumeMode")
    yield f"Capacity:\t{capacity(manifest)}"
    if terms := dig(spec, "nodeAffinity.required.nodeSelectorTerms"):
        yield from ("Node Affinity:\t", "  Required Terms:\t")
        yield from _terms("    ", [term.get("matchExpressions", []) for term in terms])
    else:
        yield f"Node Affinity:\t{NONE}"
    yield field("Message", manifest, "status.message")
    yield "Source:"
    for source in (name for name in SOURCES if name in spec):
        yield from volume_source(spec, source)


def storage_class(cluster: Cluster, manifest: Json) -> Iterator[str]:
    yield f"Name:\t{name_of(manifest)}"
    yield f"IsDefaultClass:\t{'Yes' if is_default(manifest) else 'No'}"
    yield f"Annotations:\t{joined(pairs(dig(manifest, 'metadata.annotations', {})))}"
    yield field("Provisioner", manifest, "provisioner")
    yield f"Parameters:\t{joined(pairs(manifest.get('parameters', {})))}"
    yield f"AllowVolumeExpansion:\t{manifest.get('allowVolumeExpansion', UNSET)}"
    yield from common.section("MountOptions", manifest.get("mountOptions", ()))
    yield field("ReclaimPolicy", manifest, "reclaimPolicy")
    yield field("VolumeBindingMode", manifest, "volumeBindingMode")
    if terms := manifest.get("allowedTopologies"):
        yield "AllowedTopologies:\t"
        yield from _terms("  ", [term.get("matchLabelExpressions", []) for term in terms])


def csi_node(cluster: Cluster, manifest: Json) -> Iterator[str]:
    yield f"Name:\t{name_of(manifest)}"
    yield from (common.labels(manifest), common.annotations(manifest), common.created(manifest), "Spec:")
    drivers = dig(manifest, "spec.drivers", ())
    yield from ["  Drivers:"] if drivers else ()
    for driver in drivers:
        yield from (f"    {driver['name']}:", field("      Node ID", driver, "nodeID"))
        if "count" in driver.get("allocatable", {}):
            yield from ("      Allocatables:", f"        Count:\t{driver['allocatable']['count']}")
        if "topologyKeys" in driver:
            yield f"      Topology Keys:\t[{' '.join(driver['topologyKeys'])}]"


def _status(cluster: Cluster, manifest: Json) -> str:
    if is_terminating(manifest):
        return common.terminating(manifest, cluster.now)
    return f"Status:\t{phase_of(manifest)}"


def _finalizers(manifest: Json) -> str:
    return f"Finalizers:\t[{' '.join(dig(manifest, 'metadata.finalizers', ()))}]"


def _terms(indent: str, terms: list[list[Json]]) -> Iterator[str]:
    for index, rules in enumerate(terms):
        yield listing(f"{indent}Term {index}", map(_rule, rules))


def _rule(rule: Json) -> str:
    test = f"{rule['key']} {rule.get('operator', 'In').lower()}"
    return f"{test} [{', '.join(rule['values'])}]" if rule.get("values") else test
