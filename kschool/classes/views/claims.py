"""An instructor confirms or refuses claims on the roster's rows, or hands out the codes that confirm them."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _
from django.utils.translation import ngettext, pgettext

from kschool.classes import access, enrolment
from kschool.classes.grades.spreadsheets import as_xlsx
from kschool.classes.sections import SectionFilter
from kschool.classes.views import action, report
from kschool.site.downloads import attachment


@action
def settle(request: HttpRequest, class_id: int) -> HttpResponse:
    """The form names each claim, so that one made since the page was drawn is never confirmed unseen."""
    klass = access.taught_class(request.user, class_id)
    if "refuse" in request.POST:
        refused = [claim.pk for claim in klass.claims if str(claim.pk) == request.POST["refuse"]]
        if klass.claims.filter(pk__in=refused).delete()[0]:
            messages.success(request, _("The claim is refused, and its account has left the class."))
        return redirect("classes:students", class_id)
    if "choose" in request.POST:
        count = enrolment.confirm(klass, {request.POST["choose"]}, over_rivals=True)
    else:
        count = enrolment.confirm(klass, set(request.POST.get("claims", "").split()), over_rivals=False)
    if count:
        done = ngettext("%(count)d student is confirmed.", "%(count)d students are confirmed.", count)
        messages.success(request, done % {"count": count})
    else:
        messages.info(request, _("The claims have changed since that page was opened, so none was confirmed."))
    return redirect("classes:students", class_id)


@report
def personal_codes(request: HttpRequest, class_id: int) -> HttpResponse:
    free = SectionFilter(request, access.taught_class(request.user, class_id)).seats.filter(user=None)
    headings = (_("Student ID"), pgettext("of a student", "Name"), _("Personal code"))
    rows = [headings, *free.values_list("student_id", "name", "personal_code")]
    return attachment("personal-codes.xlsx", as_xlsx({_("Students"): rows}))
