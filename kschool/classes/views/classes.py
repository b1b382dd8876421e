"""These views serve the list of one's classes, and a class's front page and settings."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _

from kschool.accounts.access import instructor_required, user_of
from kschool.classes import access, dismissal, enrolment
from kschool.classes.forms.people import AssistantForm, ClassForm, InstructorForm, NewClassForm
from kschool.classes.grades.regrading import newer_edition
from kschool.classes.models import Class
from kschool.classes.models.people import new_code
from kschool.classes.sections import SectionFilter
from kschool.classes.views import action, assignments, learning, page, posted, report
from kschool.studio import library


@page
def listing(request: HttpRequest) -> HttpResponse:
    joined = Count("seats__user", filter=Q(seats__claim_on=None))
    staffed = access.classes_staffed(request.user).annotate(joined=joined).order_by("-created")
    seats = access.seats_held(request.user)
    context = {
        "taught": [klass for klass in staffed if not klass.archived],
        "seats": [seat for seat in seats if not seat.klass.archived],
        "archived": [klass for klass in (*staffed, *(seat.klass for seat in seats)) if klass.archived],
    }
    return render(request, "classes/list.html", context)


@report
@instructor_required
def for_unit(request: HttpRequest, name: str) -> HttpResponse:
    """An author chooses a class for what they have published, or updates a class that has an earlier version."""
    user = user_of(request)
    edition = library.published_by(user).get(name)
    if edition is None:
        raise Http404
    rows = []
    for klass in user.classes.filter(archived=False).order_by("-created"):
        assigned = klass.assignments.filter(edition__uid=edition.uid).select_related("edition")
        rows.append((klass, [(each, newer_edition(each, user)) for each in assigned]))
    return render(request, "classes/for_unit.html", {"unit": edition.unit, "rows": rows})


@page
@instructor_required
def new(request: HttpRequest) -> HttpResponse:
    form = NewClassForm(posted(request), initial={"time_zone": settings.TIME_ZONE})
    if not form.is_valid():
        return render(request, "classes/new.html", {"form": form})
    with transaction.atomic():
        form.save().instructors.add(user_of(request))
    return redirect(form.instance)


@page
def front(request: HttpRequest, class_id: int) -> HttpResponse:
    if access.classes_staffed(request.user).filter(pk=class_id).exists():
        return assignments.overview(request, access.staffed_class(request.user, class_id))
    return learning.overview(request, access.own_seat(request.user, class_id))


@action
def choose_section(request: HttpRequest, class_id: int) -> HttpResponse:
    klass, back = access.staffed_class(request.user, class_id), request.POST.get("next", "")
    SectionFilter(request, klass).choose(request.POST.get("section", ""))
    is_own_page = back.startswith(klass.get_absolute_url()) and url_has_allowed_host_and_scheme(back, None)
    return redirect(back if is_own_page else klass)


@page
def configure(request: HttpRequest, class_id: int) -> HttpResponse:
    form = ClassForm(posted(request), instance=access.taught_class(request.user, class_id))
    if not form.is_valid():
        return _settings(request, access.taught_class(request.user, class_id), form=form)
    form.instance.save(update_fields=list(form.fields))
    messages.success(request, _("Saved."))
    return redirect("classes:settings", class_id)


@action
def change_code(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    klass.code = new_code()
    klass.save(update_fields=["code"])
    messages.success(request, _("The old code and link no longer work. Students who have joined stay in."))
    return redirect("classes:students", class_id)


@action
def add_instructor(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    form = InstructorForm(klass, request.POST)
    if not form.is_valid():
        return _settings(request, klass, instructor_form=form)
    enrolment.appoint(klass, form.cleaned_data["username"], as_assistant=False)
    return redirect("classes:settings", class_id)


@action
def add_assistant(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    form = AssistantForm(klass, request.POST)
    if not form.is_valid():
        return _settings(request, klass, assistant_form=form)
    enrolment.appoint(klass, form.cleaned_data["username"], as_assistant=True)
    return redirect("classes:settings", class_id)


@action
def remove_assistant(request: HttpRequest, class_id: int, user_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    assistant = get_object_or_404(klass.assistants, pk=user_id)
    klass.assistants.remove(assistant)
    if warning := dismissal.return_warning(assistant, klass):
        messages.warning(request, warning)
    return redirect("classes:settings", class_id)


@action
def remove_instructor(request: HttpRequest, class_id: int, user_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    instructor = get_object_or_404(klass.instructors, pk=user_id)
    if klass.instructors.count() == 1:
        messages.error(request, _("A class needs an instructor."))
        return redirect("classes:settings", class_id)
    enrolment.dismiss(klass, instructor)
    if warning := dismissal.return_warning(instructor, klass):
        messages.warning(request, warning)
    return redirect("classes:list") if instructor == request.user else redirect("classes:settings", class_id)


@action
def delete(request: HttpRequest, class_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    if request.POST.get("name", "").split() != klass.name.split():
        messages.error(request, _("That is not the class's name, so nothing was deleted."))
        return redirect("classes:settings", class_id)
    enrolment.disband(klass)
    messages.success(request, _("The class is deleted."))
    return redirect("classes:list")


def _settings(request: HttpRequest, klass: Class, **filled: object) -> HttpResponse:
    staff_forms = {"instructor_form": InstructorForm(klass), "assistant_form": AssistantForm(klass)}
    forms = {"form": ClassForm(instance=klass), **staff_forms, **filled}
    context = {
        "klass": klass,
        "tab": "settings",
        "instructors": klass.instructors.all(),
        "assistants": klass.assistants.all(),
    }
    return render(request, "classes/settings.html", context | forms)
