"""POST /api/v1/simulate."""

from codecs import BOM_UTF8
from http import HTTPStatus

from django.http import HttpRequest, HttpResponse
from ninja import Router
from pydantic import ValidationError

from kschool.api import scenario, schemas
from kschool.api.answer import answer
from kschool.engine.caching import MIB, memoize
from kschool.engine.simulation import Simulation
from kschool.explain.what_if import BadQuestion
from kschool.site.errors import error_response
from kschool.site.offload import offload

router = Router(tags=["Simulation"])

EXAMPLE = {
    "cluster": "{apiVersion: v1, kind: Node, metadata: {name: node1, labels: {disk: ssd}}}\n---\n"
    "{apiVersion: v1, kind: Node, metadata: {name: node2}}",
    "steps": [{"kubectl": "create deployment web --image=nginx --replicas=2"}, {"kubectl": "get pods -o wide"}],
}


@router.post(
    "/simulate",
    summary="Run a scenario",
    operation_id="simulate",
    response={200: schemas.Answer, frozenset({400, 411, 413, 422, 503}): schemas.Error},
    openapi_extra={
        "requestBody": {
            "required": True,
            "content": {"application/json": {"schema": scenario.schema(), "example": EXAMPLE}},
        }
    },
)
def simulate(request: HttpRequest) -> HttpResponse:
    """Build a cluster, take the steps, and tell where each pod went and why.

    A refused manifest or command is a step with `ok: false`, not an HTTP error.
    """
    result = offload(request, _run, request.body)
    if isinstance(result, bytes):
        return HttpResponse(result, content_type="application/json")
    return error_response(request, *result)


def _run(body: bytes) -> bytes | tuple[HTTPStatus, str]:
    """Even reading the JSON is offloaded: a large body would hold up a web worker."""
    try:
        asked = scenario.Scenario.model_validate_json(body.removeprefix(BOM_UTF8))
    except ValidationError as error:
        unreadable = error.error_count() == 1 and error.errors()[0]["type"] == "json_invalid"
        return HTTPStatus.BAD_REQUEST if unreadable else HTTPStatus.UNPROCESSABLE_ENTITY, scenario.describe(error)
    simulation = _start(asked.cluster, asked.scheduler or "").fork(eager_traces=asked.explain)
    steps = [step.for_engine() for step in asked.steps]
    try:
        return answer(simulation, steps, explain=asked.explain, workloads=asked.workloads, question=asked.question())
    except BadQuestion as refusal:
        return HTTPStatus.UNPROCESSABLE_ENTITY, f"what_if: {refusal}"


@memoize(4 * MIB)  # A client that edits its manifests sends the same cluster each time.
def _start(cluster: str, scheduler: str) -> Simulation:
    return Simulation(cluster, scheduler)
