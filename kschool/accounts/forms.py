"""What people type about themselves."""

import unicodedata
from datetime import timedelta
from typing import Any

from django import forms
from django.contrib.auth import password_validation
from django.http import HttpRequest
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from kschool.accounts import sessions
from kschool.accounts.access import user_of
from kschool.accounts.learners import anonymous_learner
from kschool.accounts.models import Token, User
from kschool.accounts.rate_limits import RateLimit, TooManyTries
from kschool.site.throttle import visitor_of

TAKEN = _("This username is taken. If it is yours, sign in. If not, choose another.")
MOST_TOKENS = 20
CURRENT_PASSWORD = RateLimit("current password", 10, timedelta(minutes=15))


class Line(forms.CharField):
    """A name in any script, less the characters that control a terminal or turn the text around it backwards."""

    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=80, **options)

    def to_python(self, value: object) -> str:
        spaced = " ".join((super().to_python(value) or "").split())
        return "".join(each for each in spaced if not _is_control(each)).strip()


def _is_control(character: str) -> bool:
    turning = ("LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI")
    return unicodedata.category(character) == "Cc" or unicodedata.bidirectional(character) in turning


class Username(forms.CharField):
    def __init__(self, **options: Any) -> None:
        typing = {"autocomplete": "username", "autocapitalize": "none", "spellcheck": "false"}
        super().__init__(label=_("Username"), max_length=150, widget=forms.TextInput(typing), **options)

    def to_python(self, value: object) -> str:
        """What is too long anyway is cut short, since normalising it can take long."""
        return User.normalize_username((super().to_python(value) or "")[:1000])


def _name() -> Line:
    about = _("As your instructors and students know you.")
    return Line(label=_("Your name"), help_text=about, widget=forms.TextInput({"autocomplete": "name"}))


def _password(label: Any, *, new: bool) -> forms.CharField:
    widget = forms.PasswordInput({"autocomplete": "new-password" if new else "current-password"})
    about = _("At least 8 characters. A few words that only you would put together make a good one.") if new else ""
    return forms.CharField(label=label, help_text=about, strip=False, max_length=1000, widget=widget)


class RequestForm(forms.Form):
    """The form is bound if the request is a POST."""

    def __init__(self, request: HttpRequest, **options: Any) -> None:
        super().__init__(request.POST if request.method == "POST" else None, label_suffix="", **options)
        self.request = request

    def check_password_for(self, user: User) -> None:
        try:
            if "password" in self.cleaned_data:
                password_validation.validate_password(self.cleaned_data["password"], user)
        except forms.ValidationError as error:
            self.add_error("password", error)


class AuthenticationForm(RequestForm):
    """The form signs someone in. Its question has no default, because the work may be somebody else's."""

    work = forms.ChoiceField(
        label=_("This browser holds work that was done without an account. Is it yours?"),
        choices=[("bring", _("Yes, bring it into my account")), ("leave", _("No, leave it on this browser"))],
        error_messages={"required": _("Choose one.")},
        widget=forms.RadioSelect,
    )
    stay = forms.BooleanField(label=_("Keep me signed in. This is not a shared computer."), required=False)

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        self.order_fields([name for name in self.fields if name not in ("work", "stay")])
        anonymous = anonymous_learner(request)
        if anonymous:
            dates = {"first": date_format(anonymous.began), "last": date_format(anonymous.last_seen)}
            self.fields["work"].help_text = _("Begun on %(first)s, and last opened on %(last)s.") % dates
        else:
            del self.fields["work"]

    @property
    def choices(self) -> dict[str, Any]:
        return {"work": self.cleaned_data.get("work", ""), "stay": self.cleaned_data["stay"]}


class SignInForm(AuthenticationForm):
    username = Username()
    password = _password(_("Password"), new=False)
    user: User

    def clean(self) -> None:
        if self.errors:
            return
        typed = self.cleaned_data["username"], self.cleaned_data["password"]
        try:
            user = sessions.authenticate(self.request, visitor_of(self.request).address, *typed)
        except TooManyTries as refusal:
            raise forms.ValidationError(str(refusal), "throttled") from None
        if user is None:
            raise forms.ValidationError(_("That username and password do not go together."))
        self.user = user


class SignUpForm(AuthenticationForm):
    name = _name()
    username = Username(
        help_text=_("You sign in with it. Capitals and spaces make no difference."),
        validators=[User.username_validator],
    )
    password = _password(_("Password"), new=True)
    user: User
    """The user is not saved yet."""

    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username=username).exists():
            raise forms.ValidationError(TAKEN)
        return username

    def clean(self) -> None:
        self.user = User(**{name: self.cleaned_data.get(name, "") for name in ("name", "username")})
        self.check_password_for(self.user)


class ResetForm(AuthenticationForm):
    password = _password(_("New password"), new=True)

    def __init__(self, request: HttpRequest, user: User) -> None:
        super().__init__(request)
        self.user = user

    def clean(self) -> None:
        self.check_password_for(self.user)


class CurrentPasswordForm(RequestForm):
    current = _password(_("Current password"), new=False)

    def clean_current(self) -> None:
        user = user_of(self.request)
        try:
            CURRENT_PASSWORD.hit(user.pk)
        except TooManyTries as refusal:
            raise forms.ValidationError(str(refusal), "throttled") from None
        if not user.check_password(self.cleaned_data["current"]):
            raise forms.ValidationError(_("That is not your password."))
        CURRENT_PASSWORD.refund(user.pk)


class ErasureForm(CurrentPasswordForm):
    """A visitor has no password, and nor has an account that a learning platform signs in."""

    understood = forms.BooleanField(label=_("I understand that this cannot be undone"))

    def __init__(self, request: HttpRequest) -> None:
        super().__init__(request)
        if not (isinstance(request.user, User) and request.user.has_usable_password()):
            del self.fields["current"]


class PasswordForm(CurrentPasswordForm):
    password = _password(_("New password"), new=True)

    def clean(self) -> None:
        self.check_password_for(user_of(self.request))


class NameForm(RequestForm):
    name = _name()


class InvitationForm(RequestForm):
    label = Line(label=_("Who is it for?"), help_text=_("A note for yourself, to tell your invitations apart."))


class TokenForm(RequestForm):
    label = Line(label=_("What is it for?"), help_text=_("A note for yourself, to tell your tokens apart."))

    def clean_label(self) -> str:
        label: str = self.cleaned_data["label"]
        own = Token.objects.filter(user=user_of(self.request))
        if own.filter(label=label).exists():  # So reloading the page makes no second one.
            raise forms.ValidationError(_("You already have a token with this note."))
        if own.count() >= MOST_TOKENS:
            raise forms.ValidationError(_("You can have %(count)d tokens. Revoke one first.") % {"count": MOST_TOKENS})
        return label
