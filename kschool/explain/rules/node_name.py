"""A pod that names another node."""

from django.utils.translation import gettext as _

from kschool.engine.scheduler.plugins.node_name import OtherNodeNamed
from kschool.explain.context import PodContext
from kschool.explain.model import Pointers, Reason
from kschool.explain.rules.base import RejectionText, analogy, describe_rejection
from kschool.explain.sentence import say


@describe_rejection.register
def _other_name(rejection: OtherNodeNamed, context: PodContext, node: str) -> RejectionText:
    wanted = rejection.wanted
    return RejectionText(
        say(_("the pod's `nodeName`")),
        Reason(say(_("The pod's `nodeName` is {node}."), node=wanted), Pointers(context.lines(("nodeName",)))),
        analogy(_("{pod}'s form names room {node}."), pod=context.pod.name, node=wanted),
    )
