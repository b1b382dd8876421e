"""The pod being explained, and the way from its rules to their YAML lines."""

from itertools import chain

from msgspec import Struct

from kschool.engine.cluster import Cluster, Key, Pod, Source
from kschool.engine.cluster.rules import PodTerm
from kschool.engine.manifests.kinds import KINDS
from kschool.engine.manifests.paths import value_at
from kschool.engine.problems import Path
from kschool.engine.scheduler import Rejection
from kschool.engine.simulation import CLUSTER_FILE
from kschool.explain.model import Lines


def spec_path(workload: Key) -> Path:
    """An owner of a kind that is not simulated is taken to keep its pod's spec where most controllers do."""
    kind = KINDS.get(workload.kind)
    return kind.pod_spec_path if kind and kind.pod_template is not None else ("spec", "template", "spec")


def daemon_node(pod: Pod) -> str | None:
    """A DaemonSet makes each pod for one node. Any other pod has none."""
    terms = pod.template.node_rules.required if pod.workload.kind == "DaemonSet" and pod.uid else ()
    return next((name for term in terms for field in term.fields for name in field.values), None)


def _written_source(cluster: Cluster, key: Key) -> Source | None:
    source = cluster.sources.get(key)
    return None if source and cluster.imported and source.file == CLUSTER_FILE else source


def lines_of(cluster: Cluster, workload: Key, *paths: Path) -> tuple[Lines, ...]:
    """Find the lines of these parts of the pod spec. What Kubernetes added, or was imported, has none."""
    source = _written_source(cluster, workload)
    if not source:
        return ()
    whole = ((*spec_path(workload), *path) for path in paths if path)
    written = (path for path in whole if value_at(source.document.manifest, path) is not None)
    return tuple(dict.fromkeys(Lines(source.file, *source.document.span(path)) for path in written))


class PodContext(Struct, frozen=True):
    cluster: Cluster
    pod: Pod

    def lines(self, *paths: Path) -> tuple[Lines, ...]:
        return lines_of(self.cluster, self.pod.workload, *paths)

    def source_of(self, key: Key) -> Source | None:
        return _written_source(self.cluster, key)

    @property
    def containers(self) -> list[Path]:
        spec = self.pod.template.spec
        return [
            (group, index) for group in ("initContainers", "containers") for index in range(len(spec.get(group, ())))
        ]

    @property
    def daemon_node(self) -> str | None:
        return daemon_node(self.pod)

    def relevant_rejections(self, rejections: dict[str, list[Rejection]]) -> dict[str, list[Rejection]]:
        """A DaemonSet's pod was never meant for any node but its own."""
        own = self.daemon_node
        return {own: rejections[own]} if own and own in rejections else rejections

    def request_lines(self, *resources: str) -> tuple[Lines, ...]:
        """A limit stands for a request that is not written."""
        found = (
            self.lines((*holder, "resources", "requests", resource))
            or self.lines((*holder, "resources", "limits", resource))
            for holder in [(), *self.containers]
            for resource in resources
        )
        return tuple(dict.fromkeys(chain.from_iterable(found)))

    def neighbours(self, key: str, domain: str) -> list[Pod]:
        """List the other pods that are now on nodes with this label."""
        nodes = (node.name for node in self.cluster.nodes.values() if node.labels.get(key) == domain)
        return [
            pod for node in nodes for pod in self.cluster.pods_on(node) if pod.occupied_node and pod.key != self.pod.key
        ]

    def selects(self, term: PodTerm, pod: Pod) -> bool:
        namespace = self.cluster.get(Key("Namespace", "", pod.namespace))
        return term.selects(pod.namespace, pod.labels, value_at(namespace, ("metadata", "labels")) or {})
