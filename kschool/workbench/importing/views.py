"""Each import is a piece of work of its own, so it replaces nothing."""

from http import HTTPStatus

from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_variables
from django.views.decorators.http import require_POST

from kschool.accounts.learners import learner_of
from kschool.engine.limits import Limit, LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.errors import NoRoom, busy_message
from kschool.site.offload import Busy, offload
from kschool.workbench.forms import ActionDenied
from kschool.workbench.importing.upload import timeline_from
from kschool.workbench.models import IMPORT_PREFIX, PLAYGROUND, Work, new_token
from kschool.workbench.revisions import Precondition
from kschool.workbench.templatetags.workbench import with_code

MOST_IMPORTS = 5


def dialog_context() -> dict[str, object]:
    return {
        "largest_export": Limit.EXPORT_BYTES.value,
        "too_large": _too_large(LimitExceeded(Limit.EXPORT_BYTES)),
        "largest_upload": Limit.IMPORT_BYTES.value,
        "too_large_upload": _too_large(LimitExceeded(Limit.IMPORT_BYTES)),
    }


@require_POST
@sensitive_variables()
def upload(request: HttpRequest) -> HttpResponse:
    """The body is the export, as it is or in gzip. Django would put a form's file on the disk, untrimmed."""
    imports = Work.objects.filter(learner=learner_of(request), key__startswith=PLAYGROUND + IMPORT_PREFIX)
    try:
        if imports.count() >= MOST_IMPORTS:
            raise ActionDenied(
                _("You can keep %(count)d imported clusters. Delete one first.") % {"count": MOST_IMPORTS}
            )
        if request.content_type not in ("application/gzip", "application/octet-stream"):
            raise ActionDenied(_("The page is out of date. Reload it; your text is kept."))
        timeline = offload(request, timeline_from, request.body, request.content_type == "application/gzip")
        place = IMPORT_PREFIX + new_token()
        Work(learner=learner_of(request, create=True), key=PLAYGROUND + place).store(timeline, Precondition())
    except (ActionDenied, NoRoom) as denied:
        return _refusal(str(denied), HTTPStatus.UNPROCESSABLE_ENTITY)
    except LimitExceeded as exceeded:
        return _refusal(_too_large(exceeded), HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
    except Busy:
        return _refusal(busy_message(), HTTPStatus.TOO_MANY_REQUESTS)
    return JsonResponse({"url": reverse("workbench:place", args=[place])}, status=HTTPStatus.CREATED)


def _too_large(exceeded: LimitExceeded) -> str:
    """The usual advice is for someone who wrote the cluster by hand."""
    match exceeded.limit:
        case Limit.NODES | Limit.PODS:
            text = _("An import can hold {nodes} nodes and {pods} pods. Export one pool of nodes, with its pods.")
            return text.format(nodes=f"{Limit.NODES.value:,}", pods=f"{Limit.PODS.value:,}")
        case Limit.WORK:
            return _("This export is too much to read in one go. JSON is quicker than YAML: export it with `-o json`.")
    return limit_message(exceeded)


def _refusal(text: str, status: HTTPStatus) -> HttpResponse:
    return JsonResponse({"html": with_code(text)}, status=status)
