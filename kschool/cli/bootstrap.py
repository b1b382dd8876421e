"""Loads Django for a command: whole, or with only what translation needs."""

import os

import django
from django.apps import apps
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from kschool.cli.console import Failure

SETTINGS = "kschool.settings"


def set_up(*, installed: bool) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = SETTINGS if installed else "kschool.core_settings"
    try:
        if installed:
            django.setup(set_prefix=False)
        else:
            apps.populate(settings.INSTALLED_APPS)  # The rest of `django.setup` would import the ORM and the forms.
    except (ImproperlyConfigured, OSError, ValueError) as error:
        raise Failure(f"check the KSCHOOL_* and DATABASE_URL variables: {error}") from None
