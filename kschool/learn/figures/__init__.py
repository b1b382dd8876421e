"""These views serve figures. A position is in the address, so nothing is stored and no cookie is needed."""

from functools import cache
from importlib.resources import files

from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.safestring import SafeString
from django.utils.translation import get_language
from django.views.decorators.http import require_safe

from kschool.course.catalog import installed
from kschool.course.figures import Figure
from kschool.course.lesson import Lesson, Quiz
from kschool.course.reading import Fault
from kschool.learn.figures.drawing import draw
from kschool.site.offload import offload


@cache
def home_figure() -> Figure:
    name = "home.figure.yaml"
    return Figure((files(__package__) / name).read_text("utf-8"), name)


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    return HttpResponse(of_home(request))


@require_safe
def installed_figure(request: HttpRequest, name: str, place: str) -> HttpResponse:
    lesson = installed().lessons.get(name)
    if lesson is None or place not in lesson.figures:
        raise Http404
    try:
        return HttpResponse(_drawn(request, lesson.figures[place], lesson.look, request.path))
    except Fault:  # The story's own page names the fault.
        raise Http404 from None


def of_home(request: HttpRequest) -> SafeString:
    return _drawn(request, home_figure(), "school", reverse("learn:home-figure"))


def of_story(request: HttpRequest, unit: Lesson | Quiz, place: str, figure: Figure, page_url: str) -> SafeString:
    """A figure that the open course has too is served from there, where it takes no query. Others need their page."""
    public = installed().lessons.get(unit.id)
    is_public = public is not None and public.figures.get(place) == figure and public.look == unit.look
    return _drawn(request, figure, unit.look, reverse("learn:figure", args=[unit.id, place]) if is_public else page_url)


def is_asked_for(request: HttpRequest) -> bool:
    """A control asks a story's page for the figure alone."""
    return request.headers.get("HX-Request") == "true"


def _drawn(request: HttpRequest, figure: Figure, look: str, url: str) -> SafeString:
    return offload(request, draw, figure, figure.position_in(request.GET), look, url, get_language() or "en")
