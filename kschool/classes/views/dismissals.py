"""An instructor removes from the site an instructor whom they invited."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _

from kschool.accounts import invitations
from kschool.accounts.access import instructor_required, user_of
from kschool.classes import dismissal
from kschool.classes.forms.people import DismissalForm
from kschool.classes.views import page, posted


@page
@instructor_required
def dismiss(request: HttpRequest, user_id: int) -> HttpResponse:
    user = user_of(request)
    leaver = get_object_or_404(invitations.removable_by(user), pk=user_id)
    form = DismissalForm(leaver, posted(request), initial={"heir": user})
    if form.is_valid():
        try:
            dismissal.dismiss(leaver, form.cleaned_data["heir"])
        except dismissal.NoHeir as refusal:
            form.add_error("heir", str(refusal))
        else:
            messages.success(request, _("%(name)s is no longer an instructor.") % {"name": leaver})
            if warning := dismissal.return_warning(leaver):
                messages.warning(request, warning)
            return redirect("accounts:instructors")
    context = {"form": form, "leaver": leaver, "orphans": dismissal.taught_alone(leaver)}
    return render(request, "classes/dismissal.html", context)
