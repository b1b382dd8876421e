"""What pod affinity, anti-affinity and spread have in common: rules about other pods, and the nodes that hold them."""

from django.utils.translation import gettext_lazy as _

from kschool.course.generator.draw import Draw
from kschool.course.generator.rules import OWN_ZONE, Resident, Trait
from kschool.course.generator.wording import Text, say
from kschool.engine.cluster.rules import REQUIRED, ZONE
from kschool.engine.manifests import Json

NAMESPACES = ("staging", "team-b", "tools")
IN_OWN_ZONE = {ZONE: OWN_ZONE}


def selector(app: str) -> Json:
    return {"matchLabels": {"app": app}}


def pod_rule(side: str, app: str, key: str, **more: object) -> Json:
    """`side` is `podAffinity` or `podAntiAffinity`."""
    return {"affinity": {side: {REQUIRED: [{"labelSelector": selector(app), "topologyKey": key, **more}]}}}


def namespace(name: str) -> Json:
    return {"apiVersion": "v1", "kind": "Namespace", "metadata": {"name": name}}


def in_namespace(app: str, its_namespace: str) -> Resident:
    return Resident(app, {"namespace": its_namespace})


def bystanders(draw: Draw, stranger: str, key: str) -> list[Trait]:
    """These nodes hold no pod that the rule is about, but each holds one that a looser selector would count."""
    labels = IN_OWN_ZONE if key == ZONE else {}
    return [Trait("", labels), *(Trait("", labels, residents=[Resident(app)]) for app in (stranger, draw.pod, "other"))]


def term_hint(side: str) -> Text:
    hint = _(
        "Under `affinity.{side}`, write `requiredDuringSchedulingIgnoredDuringExecution`. Each item in that list "
        "has a `labelSelector` and a `topologyKey`."
    )
    return say(hint, side=side)
