"""The form posts to its workbench's own address, so whoever may open the bench may use it."""

from http import HTTPStatus

from django.http import HttpRequest, JsonResponse

from kschool.engine.limits import LimitExceeded
from kschool.explain.advice import limit_message
from kschool.site.offload import offload
from kschool.workbench.builder.pane import FormInput, edit_and_render
from kschool.workbench.config import WorkbenchConfig
from kschool.workbench.forms import Params
from kschool.workbench.timeline import Timeline


def respond(request: HttpRequest, config: WorkbenchConfig, timeline: Timeline, params: Params) -> JsonResponse:
    posted = request.POST
    form_input = FormInput(
        params.texts, params.tab, posted.get("subject", ""), posted.get("control", ""), posted.getlist("value")
    )
    try:
        return JsonResponse(offload(request, edit_and_render, config, timeline, form_input))
    except LimitExceeded as exceeded:
        return JsonResponse({"refusal": limit_message(exceeded)}, status=HTTPStatus.REQUEST_ENTITY_TOO_LARGE)
