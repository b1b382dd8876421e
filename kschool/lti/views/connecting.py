"""On this page of their account, someone who came from a platform connects the account that they had already."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters

from kschool.accounts import sessions
from kschool.accounts.access import user_of
from kschool.classes.views import page
from kschool.lti import connecting
from kschool.lti.forms import ConnectForm


@sensitive_post_parameters()
@page
def connect(request: HttpRequest) -> HttpResponse:
    made = user_of(request)
    done = _("Your learning platform now signs you in to this account.")
    if not made.identities.exists():
        raise Http404
    if not connecting.is_made_by_launch(made):  # They have come back to the form, or have it in another tab.
        messages.info(request, done)
        return redirect("accounts:home")
    obstacle = connecting.obstacle(made)
    if not obstacle and not request.session.get(connecting.BEGAN_HERE):
        obstacle = _("To connect another account, first open an activity in your course in a window of its own.")
    form = ConnectForm(request, made.identities.earliest("pk"))
    if obstacle or not form.connect():
        return render(request, "lti/connect.html", {"form": form, "obstacle": obstacle})
    response = sessions.sign_in(request, form.user, work="leave", stay=False)
    messages.success(request, done)
    return response
