import logging
import os
from http import HTTPStatus

from django.db import Error
from django.http import HttpRequest, JsonResponse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from kschool.site.models import HealthProbe

PROBE_BYTES = 16 * 1024
"""The probe is larger than a usual save, so that it does not fit where they fail."""

logger = logging.getLogger(__name__)


@require_safe
@never_cache
def health(request: HttpRequest) -> JsonResponse:
    try:
        HealthProbe(pk=1, noise=os.urandom(PROBE_BYTES)).save()
    except Error as error:
        logger.warning("The database takes no writes: %s", error)
        return JsonResponse({"status": "the database takes no writes"}, status=HTTPStatus.SERVICE_UNAVAILABLE)
    return JsonResponse({"status": "ok"})
