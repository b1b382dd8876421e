"""What the commands share."""

import sys
from pathlib import Path

from django.utils.translation import gettext as _

from kschool.engine.limits import Limit


class Failure(Exception):
    """The command could not do its job, for the reason given."""


def read_text(path: str | Path, limit: Limit = Limit.CLUSTER_BYTES) -> str:
    """`-` is standard input."""
    try:
        with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
            content = file.read(limit.value + 1)
        if len(content) > limit.value:
            raise Failure(_("{path} is larger than {kib} KiB.").format(path=path, kib=f"{limit.value >> 10:,}"))
        return content.decode("utf-8-sig")
    except OSError as error:
        raise Failure(_("Cannot read {path}: {reason}").format(path=path, reason=error.strerror)) from None
    except UnicodeDecodeError:
        raise Failure(_("{path} is not UTF-8 text. Save it as UTF-8.").format(path=path)) from None
