"""A long text, such as a large cluster, is stored once however many works and links hold it.

So an edit beside a large cluster writes only the edit, and a thousand copies of a link cost one cluster.
"""

import sys
from collections.abc import Mapping

from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver

from kschool.engine.caching import MIB, Cache
from kschool.site.throttle import Busy


class Text(models.Model):
    digest = models.CharField(max_length=64, primary_key=True)
    size = models.PositiveIntegerField()
    content = models.BinaryField()

    def __str__(self) -> str:
        return self.digest


class TextUse(models.Model):
    """A text goes with its last use. The database refuses to delete one that another request has just taken up."""

    text = models.ForeignKey(Text, models.DO_NOTHING, related_name="uses")
    work = models.ForeignKey("workbench.Work", models.CASCADE, null=True, blank=True, related_name="text_uses")
    share = models.ForeignKey("workbench.Share", models.CASCADE, null=True, blank=True, related_name="text_uses")

    def __str__(self) -> str:
        return self.text_id


@receiver(post_delete, sender=TextUse)
def _delete_if_unused(instance: TextUse, **_signal: object) -> None:
    Text.objects.filter(digest=instance.text_id, uses=None).delete()


_recent: Cache[str] = Cache(24 * MIB)


def read(digest: str) -> str:
    text = _recent.get(digest)
    if text is None:
        content = Text.objects.filter(digest=digest).values_list("content", flat=True).first()
        if content is None:  # Another request has replaced it since this one read the work.
            raise Busy
        text = str(content, "utf-8", "surrogatepass")
        _recent.set(digest, text, sys.getsizeof(text))
    return text


def unstored(texts: Mapping[str, bytes]) -> dict[str, bytes]:
    stored = set(Text.objects.filter(digest__in=texts).values_list("digest", flat=True))
    return {digest: content for digest, content in texts.items() if digest not in stored}


def add(texts: Mapping[str, bytes]) -> None:
    rows = [Text(digest, len(content), content) for digest, content in texts.items()]
    Text.objects.bulk_create(rows, batch_size=1, ignore_conflicts=True)


def total_size(texts: models.QuerySet[Text]) -> int:
    return int(texts.aggregate(total=models.Sum("size", default=0))["total"])
