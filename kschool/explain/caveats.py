"""What kschool does not simulate, and could change a pod's outcome. A verdict names it, so as not to seem certain."""

from collections.abc import Iterable, Iterator

from django.utils.translation import gettext as _
from msgspec.structs import replace

from kschool.engine.apiserver.applying import skipped_kinds
from kschool.engine.apiserver.importing import is_frozen
from kschool.engine.cluster import Cluster, Key, Pod, Template
from kschool.engine.cluster.identity import controller_of
from kschool.engine.cluster.volumes import CLAIM, PROVISIONED_BY, annotation
from kschool.engine.controllers.volumes.mounting import Mounts, serves_many_nodes, volume_of
from kschool.engine.controllers.volumes.provisioner import NODE_LOCAL_PROVISIONERS
from kschool.engine.manifests import Json
from kschool.engine.manifests.codes import Config, Shape
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.paths import value_at
from kschool.engine.manifests.unsimulated import could_sway_pods, newer_fields, newer_operators
from kschool.engine.simulation import Simulation
from kschool.explain.model import Reason
from kschool.explain.mounts import describe_mount_failure
from kschool.explain.sentence import Sentence, listed, paragraph, say


class Caveats:
    """This works out the caveat once for each template, so it serves one state of a simulation."""

    def __init__(self, simulation: Simulation) -> None:
        self._cluster, self._schedulers = simulation.cluster, simulation.scheduler.profiles
        self._shared = list(_of_cluster(simulation))
        self._known: dict[Template, Sentence] = {}
        self.mounts = Mounts(simulation.cluster)

    def of_cluster(self) -> Sentence:
        return _caveat(self._shared)

    def of_pod(self, pod: Pod) -> Sentence:
        """The sentence is empty if nothing is in doubt."""
        template = pod.template
        if template not in self._known:
            self._known[template] = _caveat([*dict.fromkeys(self._of_template(template)), *self._shared])
        if template.claims and (failure := self.mounts.failure(pod)):
            return paragraph(describe_mount_failure(pod, failure), self._known[template])
        return self._known[template]

    def of_workload(self, key: Key, templates: Iterable[Template]) -> Sentence:
        """What holds for the whole cluster is left out."""
        manifest = self._cluster.get(key) if key.kind != "Pod" else None
        templates = list(templates)
        if manifest and not templates:
            written = value_at(manifest, KINDS[key.kind].pod_template or ()) or {}
            owner = {"kind": key.kind, "name": key.name, "controller": True}
            metadata = written.get("metadata", {}) | {"namespace": key.namespace, "ownerReferences": [owner]}
            templates = [Template(metadata, written.get("spec", {}))]
        found = (phrase for each in templates for phrase in self._of_template(each))
        return _caveat(list(dict.fromkeys(found)))

    def _of_template(self, template: Template) -> Iterator[Sentence]:
        yield from self._of_spec(template)
        yield from self._of_claims(template)
        yield from self._of_owner(template)

    def _of_spec(self, template: Template) -> Iterator[Sentence]:
        if template.spec.get("resourceClaims"):
            yield say(_("the devices in its `resourceClaims`"))
        if template.spec.get("readinessGates"):
            yield say(_("its `readinessGates`"))
        if template.scheduler_name not in self._schedulers and not template.node_name:
            yield say(_("a scheduler named {name}"), name=template.scheduler_name)
        if fields := newer_fields(template.metadata):
            yield say(_("{fields}, from another version of Kubernetes"), fields=listed(fields))
        if operators := newer_operators(template.spec):
            yield say(_("the toleration operator {operators}"), operators=listed(operators))

    def _of_claims(self, template: Template) -> Iterator[Sentence]:
        if template.claims and (drivers := _drivers_with_capacity(self._cluster)):
            yield say(_("how much storage {drivers} has left"), drivers=listed(drivers))
        for use in template.claims:
            volume = volume_of(self._cluster, Key(CLAIM, template.namespace, use.claim_name))
            if volume and volume["metadata"]["uid"] not in self._cluster.imported:
                yield from _of_provisioning(volume)

    def _of_owner(self, template: Template) -> Iterator[Sentence]:
        owner, seen = template.owner, set()
        while owner and owner not in seen and owner.kind != "Node":
            seen.add(owner)
            if owner.kind not in KINDS:
                yield say(_("the operator behind the {kind} {name}"), kind=owner.kind, name=owner.name)
                return
            manifest = self._cluster.get(owner)
            if manifest is None or is_frozen(self._cluster, manifest):
                if self._cluster.imported and (manifest or owner == template.owner):
                    yield say(_("the controller of {name}, which the export does not hold in full"), name=owner.name)
                return
            owner = controller_of(manifest["metadata"])


def with_caveat(verdict: Reason, caveat: Sentence) -> Reason:
    return replace(verdict, text=paragraph(verdict.text, caveat)) if caveat else verdict


def _caveat(phrases: list[Sentence]) -> Sentence:
    if not phrases:
        return Sentence()
    return say(_("This is not certain, because kschool does not simulate {things}."), things=listed(phrases))


def _of_cluster(simulation: Simulation) -> Iterator[Sentence]:
    problems = simulation.start.problems
    if any(problem.code is Config.EXTENDERS_NOT_SIMULATED for problem in problems):
        yield say(_("the scheduler's `extenders`"))
    at_start = {str(problem.facts["kind"]) for problem in problems if problem.code is Shape.KIND_NOT_SIMULATED}
    if kinds := sorted(filter(could_sway_pods, at_start | skipped_kinds(simulation.cluster))):
        yield say(_("the effects of {kinds} objects"), kinds=listed(kinds))


def _of_provisioning(volume: Json) -> Iterator[Sentence]:
    """Every volume that kschool makes is kept to a zone, as a cloud's disk is."""
    provisioner = annotation(volume, PROVISIONED_BY)
    if provisioner in NODE_LOCAL_PROVISIONERS:
        yield say(_("how {provisioner} ties a volume to one node"), provisioner=provisioner)
    elif provisioner and serves_many_nodes(volume) and "nodeAffinity" in volume["spec"]:
        yield say(_("whether other zones can reach a shared volume of {provisioner}"), provisioner=provisioner)


def _drivers_with_capacity(cluster: Cluster) -> list[str]:
    drivers = cluster.all("CSIDriver")
    return [driver["metadata"]["name"] for driver in drivers if value_at(driver, ("spec", "storageCapacity"))]
