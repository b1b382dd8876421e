"""A form that makes something does so once, though a double click or a reload sends it again."""

from collections.abc import Callable
from hashlib import sha256

from django.db import transaction
from django.http import HttpRequest

from kschool.accounts.access import user_of

_SESSION_KEY, _MOST_KEPT = "sent_forms", 20


@transaction.atomic
def once(request: HttpRequest, make: Callable[[], str]) -> str:
    """Return the address that `make` gives, or gave when this very form was sent before.

    Django masks the CSRF token anew for each page, so the same values on a fresh page are another form.
    """
    if "csrfmiddlewaretoken" not in request.POST:
        return make()
    files = [(file.name, file.size) for name in request.FILES for file in request.FILES.getlist(name)]
    form = sha256(repr((request.path, sorted(request.POST.lists()), files)).encode()).hexdigest()[:32]
    user_of(request).lock()
    sent: dict[str, str] = request.session.load().get(_SESSION_KEY, {})  # The other half of a double click saved it.
    if form not in sent:
        sent[form] = make()
        request.session[_SESSION_KEY] = dict(list(sent.items())[-_MOST_KEPT:])
        request.session.save()
    return sent[form]
