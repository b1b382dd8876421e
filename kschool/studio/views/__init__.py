"""The studio's pages. A draft is its owner's alone: to any other instructor it does not exist."""

from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import get_language

from kschool.accounts.access import user_of
from kschool.studio.models import Draft, DraftFile


def own_draft(request: HttpRequest, pk: int) -> Draft:
    return get_object_or_404(user_of(request).drafts, pk=pk)


def own_file(request: HttpRequest, pk: int, name: str) -> DraftFile:
    return get_object_or_404(own_draft(request, pk).files, name=name.replace("\0", ""))


def site_language() -> str:
    """The site's language, as lesson files name it."""
    return (get_language() or "en")[:2]
