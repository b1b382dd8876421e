"""These views serve the list of one's classes, and a class's front page and settings."""

from django.conf import settings
from django.contrib import messages
from django.db import transaction
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from kschool.accounts.access import instructor_required, user_of
from kschool.classes import access, enrolment
from kschool.classes.forms.people import ClassForm, InstructorForm, NewClassForm
from kschool.classes.models import Class
from kschool.classes.models.people import new_code
from kschool.classes.views import action, assignments, learning, page, posted


@page
def listing(request: HttpRequest) -> HttpResponse:
    joined = Count("seats__user", filter=Q(seats__claim_on=None))
    taught = access.classes_taught(request.user).annotate(joined=joined).order_by("-created")
    return render(request, "classes/list.html", {"taught": taught, "seats": access.seats_held(request.user)})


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
    if klass := access.classes_taught(request.user).filter(pk=class_id).first():
        return assignments.overview(request, klass)
    return learning.overview(request, access.own_seat(request.user, class_id))


@page
def configure(request: HttpRequest, class_id: int) -> HttpResponse:
    form = ClassForm(posted(request), instance=access.taught_class(request.user, class_id))
    if not form.is_valid():
        return _settings(request, access.taught_class(request.user, class_id), form=form)
    form.save()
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
    klass.instructors.add(form.cleaned_data["username"])
    return redirect("classes:settings", class_id)


@action
def remove_instructor(request: HttpRequest, class_id: int, user_id: int) -> HttpResponse:
    klass = access.taught_class(request.user, class_id)
    instructor = get_object_or_404(klass.instructors, pk=user_id)
    if klass.instructors.count() == 1:
        messages.error(request, _("A class needs an instructor."))
        return redirect("classes:settings", class_id)
    enrolment.dismiss(klass, instructor)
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
    forms = {"form": ClassForm(instance=klass), "instructor_form": InstructorForm(klass)} | filled
    context = {"klass": klass, "tab": "settings", "instructors": klass.instructors.all()}
    return render(request, "classes/settings.html", context | forms)
