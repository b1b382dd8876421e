"""Work outside a class is bounded, for each learner and for all together, so that a class's work always has room."""

import logging
import shutil
from pathlib import Path

from cachetools.func import ttl_cache
from django.apps import apps
from django.conf import settings
from django.db import connection
from django.db.models import Q, Sum
from django.utils.translation import gettext as _

from kschool.engine.caching import MIB
from kschool.site.errors import NoRoom
from kschool.workbench.texts import Text, TextUse, total_size

BLOCK = 4096
"""A document counts in whole blocks, so that most edits change no count and make no query here."""
LARGE = 64 * 1024
"""A larger work may use only half of the room for all, which leaves the rest for lessons."""
LEARNER_BYTES = 64 * MIB
CLASS_WORK_BYTES = 8 * MIB
"""One workbench of a class or a draft may hold this much, and counts toward nothing else."""
DISK_RESERVE = 512 * MIB
"""This much of SQLite's disk, or a quarter of a small one, is kept for classes."""
_SIZED = ("workbench.Work", "workbench.Share", "learn.Task")
"""A row of these models counts if it has a `size`."""

logger = logging.getLogger(__name__)


def in_blocks(size: int) -> int:
    return -(-size // BLOCK) * BLOCK


def check_class_work(size: int) -> None:
    if size > CLASS_WORK_BYTES:
        raise NoRoom(
            _("This is too large to save: an exercise can hold %(size)d MiB.") % {"size": CLASS_WORK_BYTES // MIB}
        )


def check_personal_work(learner_id: object, size: int, growth: int, elsewhere: int = 0) -> None:
    """The row will hold `size` bytes, and the database `growth` more. The learner has `elsewhere` in other apps."""
    if _used_by(learner_id) + elsewhere + growth > LEARNER_BYTES:
        message = _(
            "This was not saved: you can keep %(size)d MiB outside your classes. "
            "Delete an imported cluster, a copy or a link, or shorten a large tab."
        )
        raise NoRoom(message % {"size": LEARNER_BYTES // MIB})
    room = settings.PERSONAL_WORK_BYTES
    if size > LARGE:
        room //= 2
        _used_by_all.cache_clear()
    if _used_by_all() + growth > room:
        logger.warning("Work outside classes has reached its limit. KSCHOOL_PERSONAL_WORK_MIB raises it")
        raise _server_is_full()
    _check_disk(growth)


def _check_disk(growth: int) -> None:
    if connection.vendor == "sqlite":
        disk = shutil.disk_usage(Path(connection.settings_dict["NAME"]).resolve().parent)
        # A write is on the disk twice for a while, once in the log.
        if disk.free - 2 * growth < min(DISK_RESERVE, disk.total // 4):
            logger.warning("The disk is nearly full, so work outside classes is refused")
            raise _server_is_full()


def _server_is_full() -> NoRoom:
    return NoRoom(_("This was not saved: the server has no room for more work outside classes. Tell whoever runs it."))


def _used_by(learner_id: object) -> int:
    uses = TextUse.objects.filter(Q(work__learner=learner_id, work__size__isnull=False) | Q(share__learner=learner_id))
    return _documents(learner=learner_id) + total_size(Text.objects.filter(digest__in=uses.values("text")))


@ttl_cache(maxsize=1, ttl=10)
def _used_by_all() -> int:
    return _documents() + total_size(Text.objects.all())


def _documents(**of: object) -> int:
    tables = (apps.get_model(name).objects.filter(size__isnull=False, **of) for name in _SIZED)
    return sum(rows.aggregate(total=Sum("size", default=0))["total"] for rows in tables)
