"""Uploaded bytes become a timeline in the background process. Nothing untrimmed leaves it, not even in an error."""

import gzip
import io
import json
import zlib

from django.utils.translation import gettext as _

from kschool.engine.importing import BadExport, Code, trim_export
from kschool.engine.importing.trimming import bad_field
from kschool.engine.limits import IMPORT_DISCOUNT, Limit, discounted, spend
from kschool.explain.advice import advise
from kschool.workbench.forms import ActionDenied
from kschool.workbench.replay import replay
from kschool.workbench.timeline import File, Start, Timeline

_CHUNK = 1 << 16
_WORK_PER_CHUNK = 200


def timeline_from(body: bytes, is_compressed: bool = True) -> Timeline:
    """The timeline is known to open. An export that does not raises ActionDenied or LimitExceeded."""
    try:
        with discounted(IMPORT_DISCOUNT):
            cluster = trim_export(_text(body, is_compressed))
        timeline = fresh(Start(cluster, imported=True))
        for problem in replay(timeline).outcome.problems:
            if problem.severity == "error":
                raise bad_field(json.loads(cluster.split("\n")[problem.line - 1]), problem.path)
    except BadExport as bad:
        raise ActionDenied(advise(bad.problem)) from None
    return timeline


def fresh(start: Start) -> Timeline:
    return Timeline.of(start, [File("pod.yaml", "")])


def _text(body: bytes, is_compressed: bool) -> str:
    data = bytearray()
    try:
        with gzip.open(io.BytesIO(body)) if is_compressed else io.BytesIO(body) as file:
            while chunk := file.read(_CHUNK):
                spend(_WORK_PER_CHUNK)
                data += chunk
                Limit.EXPORT_BYTES.enforce(len(data))
        return data.decode("utf-8-sig")
    except (OSError, EOFError, zlib.error):
        raise ActionDenied(_("The upload did not arrive whole. Try again.")) from None
    except UnicodeDecodeError:
        raise BadExport(Code.NOT_UTF8) from None
