"""The application as `kschool serve` loads it in each web worker."""

from django.core.handlers.wsgi import WSGIHandler
from django.core.wsgi import get_wsgi_application

from kschool.site import chores
from kschool.site.offload import background
from kschool.site.warmup import warm_up


def load() -> WSGIHandler:
    background.start()
    warm_up()
    chores.start()
    return get_wsgi_application()
