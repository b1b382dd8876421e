"""An instructor grants one student more, having seen the result, or withdraws it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils import timezone
from django.utils.translation import gettext as _

from kschool.classes import access
from kschool.classes.effects import Effect, Trial, try_change
from kschool.classes.forms.assignments import ExtensionForm
from kschool.classes.views import action
from kschool.classes.views.assignments import assignment_page
from kschool.classes.views.confirming import CONFIRMED, ask, save_or_ask


@action
def extend(request: HttpRequest, class_id: int, assignment_id: int) -> HttpResponse:
    assignment = access.staffed_assignment(request.user, class_id, assignment_id)
    with timezone.override(assignment.klass.zone):
        form = ExtensionForm(assignment, request.POST)
        if not form.is_valid():
            return assignment_page(request, assignment, extension_form=form)

    def keep(trial: Trial) -> bool:
        return not _why_useless(trial.effects[0]) and request.POST.get(CONFIRMED) == _digest(trial)

    trial = try_change(assignment, form.grant, keep, only=form.cleaned_data["seat"])
    [effect] = trial.effects
    if trial.saved:
        messages.success(request, _("The extension is granted."))
        return redirect(assignment)
    if refusal := _why_useless(effect):
        form.add_error(None, refusal)
        return assignment_page(request, assignment, extension_form=form)
    context: dict[str, object] = {"assignment": assignment, "effect": effect, "back": assignment.get_absolute_url()}
    return ask(request, assignment.klass, "classes/confirm_grant.html", _digest(trial), context)


@action
def withdraw(request: HttpRequest, class_id: int, assignment_id: int, extension_id: int) -> HttpResponse:
    assignment = access.staffed_assignment(request.user, class_id, assignment_id)
    extension = assignment.extensions.filter(pk=extension_id)
    return save_or_ask(request, assignment, extension.delete, assignment.get_absolute_url()) or redirect(assignment)


def _digest(trial: Trial) -> str:
    """It names the terms that the grant adds to, so a form that is sent twice adds once."""
    status = trial.effects[0].before.status
    return f"{trial.digest} {status.terms.minutes} {status.terms.attempts}"


def _why_useless(effect: Effect) -> str:
    """A grant is of use if the student can answer afterwards, or if it makes their work on time."""
    status = effect.after.status
    if not status.is_over or effect.alters_mark or effect.before.mark.late != effect.after.mark.late:
        return ""
    if status.seat.klass.archived:
        return _("The class is archived, so this gives them nothing.")
    if status.has_closed:
        return _("It has closed for this student, so this gives them nothing. Give a due date in the future too.")
    if status.assignment.is_quiz:
        return _("This student has no attempt left, so this gives them nothing. Give one more attempt too.")
    return _("This student's time has run out, so this gives them nothing. Give more minutes too.")
