"""The Deployment controller: it keeps one ReplicaSet for each version of the template, and sizes them."""

from kschool.engine.cluster import Cluster
from kschool.engine.controllers.deployments import progress, strategies
from kschool.engine.controllers.deployments.family import Family
from kschool.engine.manifests import Json


def sync(cluster: Cluster, deployment: Json) -> None:
    family = Family(cluster, deployment)
    progress.note_pause(family)
    if family.spec.get("paused") or family.was_resized:
        strategies.scale(family)
    elif family.is_rolling:
        strategies.roll(family)
    else:
        strategies.recreate(family)
    progress.report(family)
