"""A view answers with a file that the browser saves."""

from pathlib import PurePath

from django.http import HttpResponse
from django.utils.http import content_disposition_header

_TYPES = {
    ".csv": "text/csv; charset=utf-8",
    ".xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    ".yaml": "application/yaml; charset=utf-8",
    ".zip": "application/zip",
}
"""`mimetypes` would answer from the server's own settings, which differ from one machine to the next."""


def attachment(name: str, content: bytes | str) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=name)
    return HttpResponse(content, _TYPES[PurePath(name).suffix], headers={"Content-Disposition": disposition})
