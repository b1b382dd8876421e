from django.db import models


class GeneratedKey(models.Model):
    """The install's secret key, unless one is configured. Its only row goes wherever the database goes.

    So servers that share a database agree on the key, and a backup restored elsewhere keeps everyone's session,
    which is all that ties a visitor to their work.
    """

    key = models.TextField()
