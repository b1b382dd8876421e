"""The one rule by which a page saves over stored work. static/js/autosave.js is the other half."""

from dataclasses import dataclass
from http import HTTPStatus
from typing import Annotated

from django.core.exceptions import BadRequest
from django.db import IntegrityError, models, transaction
from django.http import HttpRequest, HttpResponse, JsonResponse
from pydantic import Field, TypeAdapter, ValidationError

from kschool.site import rows

Counter = Annotated[int, Field(ge=0, lt=2**31)]


@dataclass(frozen=True)
class Precondition:
    """A precondition says which revision a page last saw, and which of that page's requests this is."""

    revision: Counter = 0
    writer: Annotated[str, Field(pattern=r"^[\w-]{0,40}$")] = ""
    """The page picks this name at random. It is empty when the server itself writes."""
    sequence: Counter = 0
    """The page counts its requests, and a retry keeps its number."""

    @classmethod
    def from_form(cls, request: HttpRequest) -> "Precondition":
        try:
            return _PRECONDITION.validate_python(request.POST.dict())
        except ValidationError as error:
            raise BadRequest(error) from None


_PRECONDITION = TypeAdapter(Precondition)


class Conflict(Exception):
    """Another tab or device has saved since this page last heard."""

    def __init__(self, revision: int) -> None:
        super().__init__(revision)
        self.revision = revision

    def response(self, **content: object) -> HttpResponse:
        return with_revision(JsonResponse(content, status=HTTPStatus.CONFLICT), self.revision)


class ConcurrentSave(Conflict):
    """Another request saved while this one ran. It may be the same page's, so only a retry can tell."""

    def response(self, **content: object) -> HttpResponse:
        return retry_response()


class Revisioned(models.Model):
    """A view asks `accepts` before it changes the row for a page, and then writes with `save_revision`."""

    revision = models.PositiveIntegerField(default=0)
    writer = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)

    class Meta:
        abstract = True

    def accepts(self, precondition: Precondition) -> bool:
        """This is false for a request that was carried out or overtaken already. A stale page raises Conflict.

        A page that missed only the answer to its own save is not stale.
        """
        if precondition.writer and precondition.writer == self.writer:
            return precondition.sequence > self.sequence
        if precondition.revision != self.revision:
            raise Conflict(self.revision)
        return True

    def save_revision(self, precondition: Precondition, **changes: object) -> None:
        """This makes the next revision, or raises ConcurrentSave if someone has since the row was read."""
        read = self.revision
        changes |= {"revision": read + 1, "writer": precondition.writer, "sequence": precondition.sequence}
        vars(self).update(changes)
        if self.pk is None:
            try:
                with transaction.atomic():
                    self.save()
            except IntegrityError:
                raise ConcurrentSave(read) from None
        elif not rows.update(type(self), changes, id=self.pk, revision=read):
            raise ConcurrentSave(read)


def with_revision(response: HttpResponse, revision: int) -> HttpResponse:
    """A page takes its work for saved only from an answer with this header, which no proxy or sign-in page sends."""
    response["Revision"] = revision
    return response


def retry_response() -> HttpResponse:
    """The status is not 503, because Django saves no session with that, and a newcomer's has just started."""
    return HttpResponse(status=HTTPStatus.TOO_MANY_REQUESTS)


def refusal_response(message: str) -> HttpResponse:
    """The page shows the message, and does not try again."""
    status = HTTPStatus.UNPROCESSABLE_ENTITY
    return JsonResponse({"refusal": message}, status=status, json_dumps_params={"ensure_ascii": False})
