from http import HTTPStatus
from typing import NoReturn

from django.http import HttpRequest, HttpResponse
from django.urls import path
from ninja import NinjaAPI, Swagger
from ninja.errors import ValidationError

from kschool.api import classes, exercises, scenario, simulate
from kschool.site.errors import error_response

api = NinjaAPI(
    title="kschool",
    version="1",
    description="The scheduler of Kubernetes 1.34.3, simulated. Only the operations on classes need a token.",
    urls_namespace="api",
    # Swagger UI would otherwise show a badge from its makers' site.
    docs=Swagger(settings={"validatorUrl": None, "docExpansion": "full", "defaultModelsExpandDepth": 0}),
)
api.add_router("", simulate.router)
api.add_router("", exercises.router)
api.add_router("", classes.router)


@api.exception_handler(ValidationError)
def _bad_parameter(request: HttpRequest, error: ValidationError) -> HttpResponse:
    return error_response(request, HTTPStatus.UNPROCESSABLE_ENTITY, scenario.list_errors(error.errors))


@api.exception_handler(Exception)
def _leave_to_django(request: HttpRequest, exception: Exception) -> NoReturn:
    """Limits and crashes are answered in one place for the whole site."""
    raise exception


urlpatterns = [path("v1/", api.urls)]
