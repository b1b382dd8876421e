"""These forms take a platform's login, and what a person decides at a first launch."""

from typing import Any

from django import forms
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from kschool.accounts.forms import SignInForm
from kschool.accounts.models import User
from kschool.classes.forms import NoLabelSuffixMixin
from kschool.classes.models import Class
from kschool.lti import connecting
from kschool.lti.clashes import Clash, Place
from kschool.lti.models import Identity


class LoginForm(forms.Form):
    """OpenID calls this a third-party initiated login."""

    iss = forms.CharField(max_length=255)
    client_id = forms.CharField(max_length=255, required=False)
    lti_deployment_id = forms.CharField(max_length=255, required=False)
    login_hint = forms.CharField(strip=False)
    lti_message_hint = forms.CharField(strip=False, required=False)


class ConnectForm(SignInForm):
    """A password proves, once, that an account belongs to whoever launched."""

    def __init__(self, request: HttpRequest, identity: Identity) -> None:
        super().__init__(request)
        self.identity = identity
        self.is_bound = "username" in request.POST
        self.fields = {name: self.fields[name] for name in ("username", "password")}

    def clean(self) -> None:
        if self.identity.user and (obstacle := connecting.obstacle(self.identity.user)):
            raise forms.ValidationError(obstacle)
        super().clean()

    def connect(self, arriving: Place | None = None) -> bool:
        """Tell whether it is done. Otherwise the form's errors say why not."""
        if self.is_valid():
            try:
                connecting.connect(self.identity, self.user, arriving)
            except Clash as clash:
                self.add_error(None, str(clash))
        return self.is_valid()


class ExistingClassForm(NoLabelSuffixMixin, forms.Form):
    klass = forms.ModelChoiceField(Class.objects.none(), label=_("One of your classes"), empty_label=None)

    def __init__(self, user: User, *args: Any) -> None:
        super().__init__(*args)
        self.classes = user.classes.order_by("archived", "-created")
        self.fields["klass"].queryset = self.classes  # type: ignore[attr-defined]

    def clean_klass(self) -> Class:
        klass: Class = self.cleaned_data["klass"]
        if klass.archived and "copy" not in self.data:
            raise forms.ValidationError(_("This class is archived, and takes no students. Copy it instead."))
        return klass
