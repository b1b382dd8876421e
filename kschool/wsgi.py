"""The WSGI application."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "kschool.settings")
application = get_wsgi_application()

from kschool.site import jobs  # noqa: E402 (its model needs the apps)

jobs.start_worker()
