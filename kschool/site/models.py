from django.db import models
from django.utils import timezone


class GeneratedKey(models.Model):
    """The install's secret key, unless one is configured. Its only row goes wherever the database goes.

    So servers that share a database agree on the key, and a backup restored elsewhere keeps everyone's session,
    which is all that ties a visitor to their work.
    """

    key = models.TextField()


class HealthProbe(models.Model):
    """`/healthz` rewrites the only row, to see whether the database takes writes."""

    noise = models.BinaryField()


class Job(models.Model):
    """A call that waits in the queue of `kschool.site.jobs`."""

    name = models.CharField(max_length=100)
    arguments = models.JSONField()
    key = models.CharField(max_length=200, null=True, blank=True)
    """This holds the arguments as text, if the same call may be queued only once."""
    due = models.DateTimeField(default=timezone.now, db_index=True)
    tries = models.PositiveIntegerField(default=0)
    first_tried = models.DateTimeField(null=True, blank=True)
    error = models.TextField(blank=True)
    """This is the exception that ended the latest failed try."""

    class Meta:
        constraints = (models.UniqueConstraint(fields=("name", "key"), name="one_job_of_a_key"),)

    def __str__(self) -> str:
        return f"{self.name} {self.arguments}"
