"""These forms edit a class and who is in it."""

from functools import cache
from typing import Any
from zoneinfo import available_timezones

from django import forms
from django.utils.translation import gettext_lazy as _

from kschool.accounts.models import User
from kschool.classes.forms import NoLabelSuffixMixin, OnlyEditsMixin
from kschool.classes.models import Class, Seat
from kschool.classes.models.people import tidied

UNKNOWN_CODE = _("No class has this code. Check it, or ask your instructor.")


@cache
def _zones() -> list[tuple[str, str]]:
    names = sorted(name for name in available_timezones() if "/" in name and not name.startswith("Etc/"))
    return [(name, name.replace("_", " ")) for name in ("UTC", *names)]


class TidyField(forms.CharField):
    def to_python(self, value: Any) -> str:
        return tidied(super().to_python(value) or "")


class NewClassForm(NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    time_zone = forms.ChoiceField(
        label=_("Time zone"), choices=_zones, help_text=_("Every date in the class is given in it.")
    )

    class Meta:
        model = Class
        fields = ["name", "time_zone"]  # noqa: RUF012


class ClassForm(OnlyEditsMixin, NewClassForm):
    class Meta:
        model = Class
        fields = ("name", "time_zone", "joining")

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields["time_zone"].help_text = _("Changing it moves no deadline, only how each is shown.")


class StaffForm(NoLabelSuffixMixin, forms.Form):
    username = forms.CharField(label=_("Their username"), max_length=150)

    def __init__(self, klass: Class, *args: Any) -> None:
        super().__init__(*args)
        self.klass = klass

    def clean_username(self) -> User:
        user = self.candidate(
            User.objects.filter(username=User.normalize_username(self.cleaned_data["username"])).first()
        )
        if Seat.with_claims.filter(klass=self.klass, user=user).exists():
            raise forms.ValidationError(_("This account is a student in the class. Release its claim first."))
        return user

    def candidate(self, user: User | None) -> User:
        """It refuses an account that cannot have this role."""
        raise NotImplementedError


class InstructorForm(StaffForm):
    def candidate(self, user: User | None) -> User:
        if user is None or not user.is_instructor:
            raise forms.ValidationError(_("No instructor has this username. Invite them from your account's page."))
        return user


class AssistantForm(StaffForm):
    prefix = "assistant"
    username = forms.CharField(label=_("The assistant's username"), max_length=150)

    def candidate(self, user: User | None) -> User:
        if user is None:
            raise forms.ValidationError(_("No account has this username. Ask them to make one."))
        if self.klass.instructors.contains(user):
            raise forms.ValidationError(_("This account is an instructor of the class. Remove it as that first."))
        return user


class InstructorField(forms.ModelChoiceField):  # type: ignore[type-arg]
    def label_from_instance(self, obj: User) -> str:
        return f"{obj.name} ({obj.username})" if obj.name else obj.username


class DismissalForm(NoLabelSuffixMixin, forms.Form):
    heir = InstructorField(User.objects.none(), label=_("Who takes them over?"), required=False, empty_label=None)

    def __init__(self, leaver: User, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        others = User.objects.filter(is_instructor=True, is_active=True).exclude(pk=leaver.pk)
        self.fields["heir"].queryset = others.order_by("username")  # type: ignore[attr-defined]


class NewSeatForm(NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    student_id = TidyField(label=_("Student ID"), max_length=40)

    class Meta:
        model = Seat
        fields = ["student_id", "name"]  # noqa: RUF012

    def clean_student_id(self) -> str:
        student_id: str = self.cleaned_data["student_id"]
        if self.instance.klass.seats.filter(student_id__iexact=student_id).exclude(pk=self.instance.pk).exists():
            raise forms.ValidationError(_("Another student in the class has this ID."))
        return student_id


class SeatForm(OnlyEditsMixin, NewSeatForm):
    class Meta:
        model = Seat
        fields = ("student_id", "name", "section", "extra_time")
        help_texts = {"extra_time": _("On every time limit: 50 turns 20 minutes into 30.")}  # noqa: RUF012

    def clean_section(self) -> str:
        """A name that differs from a section's only in case or spacing means that section."""
        typed = " ".join(self.cleaned_data["section"].split())
        alike = [name for name in self.instance.klass.sections if tidied(name).casefold() == tidied(typed).casefold()]
        return typed if typed in alike or not alike else alike[0]


class ExtraTimeForm(NoLabelSuffixMixin, forms.ModelForm):  # type: ignore[type-arg]
    class Meta(SeatForm.Meta):
        fields = ("extra_time",)  # type: ignore[assignment]


class CodeForm(NoLabelSuffixMixin, forms.Form):
    code = TidyField(
        label=_("Class code"),
        max_length=200,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )

    def clean_code(self) -> str:
        """The whole link may be pasted too."""
        last_segment = self.cleaned_data["code"].rstrip("/").rpartition("/")[2]
        code = "".join(filter(str.isalnum, last_segment))
        if not code:
            raise forms.ValidationError(UNKNOWN_CODE)
        return code


class ClaimForm(NoLabelSuffixMixin, forms.Form):
    student_id = TidyField(
        label=_("Your student ID"), max_length=40, help_text=_("As your school gave it. Your marks go under it.")
    )
    personal_code = TidyField(
        label=_("Personal code, if you have one"),
        max_length=40,
        required=False,
        widget=forms.TextInput({"autocomplete": "off", "autocapitalize": "characters", "spellcheck": "false"}),
    )

    def clean_personal_code(self) -> str:
        return "".join(filter(str.isalnum, self.cleaned_data["personal_code"])).upper()
