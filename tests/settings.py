"""The production settings, with a data folder and a database of this process's own."""

import atexit
import os
import shutil
import tempfile

os.environ["KSCHOOL_DATA_DIR"] = tempfile.mkdtemp(prefix="kschool-test-")
atexit.register(shutil.rmtree, os.environ["KSCHOOL_DATA_DIR"], ignore_errors=True)

from kschool.settings import *  # noqa: E402, F403
from kschool.settings import DATA_DIR, DATABASES  # noqa: E402

if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # In memory, SQLite fails some of the concurrent requests of browser tests.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
DATABASES["default"]["CONN_MAX_AGE"] = 0
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Else each test client lists every static file.
