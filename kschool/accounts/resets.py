"""Links that let a student choose a new password. There is no mail server, so an instructor hands them over."""

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest
from django.urls import reverse

from kschool.accounts.links import absolute
from kschool.accounts.models import Reset, User


def reset_link(request: HttpRequest, student: User) -> str:
    """It replaces the student's earlier link. The caller decides who may ask for one."""
    if student.is_instructor:
        raise PermissionDenied
    cancel_resets(student)
    return absolute(request, reverse("accounts:reset", args=[Reset.issue(user=student)]))


def cancel_resets(student: User) -> None:
    student.resets.all().delete()
