"""The pages of someone who is signed in."""

from django.contrib import messages
from django.contrib.auth import update_session_auth_hash
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.debug import sensitive_post_parameters
from django.views.decorators.http import require_POST

from kschool.accounts import invitations, merging, tokens
from kschool.accounts.access import instructor_required, user_of
from kschool.accounts.forms import InvitationForm, NameForm, PasswordForm, TokenForm
from kschool.accounts.learners import anonymous_learner
from kschool.accounts.links import absolute
from kschool.accounts.models import Invitation, User
from kschool.accounts.once import once
from kschool.accounts.views import page


@login_required
def home(request: HttpRequest) -> HttpResponse:
    user = user_of(request)
    form = NameForm(request, initial={"name": user.name})
    if not form.is_valid():
        return page(request, "home", form, left=anonymous_learner(request))
    user.name = form.cleaned_data["name"]
    user.save(update_fields=["name"])
    messages.success(request, _("Your name is saved."))
    return redirect("accounts:home")


@login_required
@require_POST
def bring(request: HttpRequest) -> HttpResponse:
    anonymous = anonymous_learner(request)
    if anonymous:
        merging.merge_into_account(anonymous, user_of(request))
        messages.success(request, _("The work from this browser is now in your account."))
    return redirect("accounts:home")


@sensitive_post_parameters()
@login_required
def password(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), PasswordForm(request)
    if not form.is_valid():
        return page(request, "password", form)
    user.change_password(form.cleaned_data["password"])
    update_session_auth_hash(request, user)
    messages.success(request, _("Your password is changed."))
    return redirect("accounts:home")


@login_required
def api_tokens(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), TokenForm(request)
    secret = tokens.issue(user, form.cleaned_data["label"]) if form.is_valid() else ""
    return page(request, "tokens", form, secret=secret, tokens=user.tokens.all())


@login_required
@require_POST
def revoke_token(request: HttpRequest, token_id: int) -> HttpResponse:
    get_object_or_404(user_of(request).tokens, pk=token_id).delete()
    messages.success(request, _("The token is revoked."))
    return redirect("accounts:tokens")


@instructor_required
def instructors(request: HttpRequest) -> HttpResponse:
    user, form = user_of(request), InvitationForm(request)
    secret = ""

    def invite() -> str:
        nonlocal secret
        secret = absolute(request, invitations.invitation_path(user, form.cleaned_data["label"]))
        return request.path

    if form.is_valid():
        listing = once(request, invite)
        if not secret:  # The page was reloaded. The link is not stored, so it cannot be shown again.
            return redirect(listing)
    everyone = User.objects.filter(is_instructor=True, is_active=True).order_by("username")
    waiting = Invitation.live().filter(inviter=user)
    people = {"instructors": everyone, "removable": invitations.removable_by(user)}
    return page(request, "instructors", form, secret=secret, invitations=waiting, **people)


@instructor_required
@require_POST
def revoke_invitation(request: HttpRequest, invitation_id: int) -> HttpResponse:
    get_object_or_404(user_of(request).invitations, pk=invitation_id).delete()
    messages.success(request, _("The invitation is revoked."))
    return redirect("accounts:instructors")
