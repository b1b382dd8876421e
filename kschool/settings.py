"""Production settings. docs/deployment.md describes the environment variables."""

import os
from typing import Any
from urllib.parse import urlsplit

import dj_database_url
from csp.constants import NONCE, NONE, SELF
from django.core.exceptions import ImproperlyConfigured

from kschool.core_settings import *  # noqa: F403
from kschool.core_settings import BASE_DIR
from kschool.engine.limits import Limit
from kschool.site import data_folder, static_files

DATA_DIR = data_folder.data_folder()
DEBUG = os.environ.get("KSCHOOL_DEBUG") == "1"
SECRET_KEY = os.environ.get("KSCHOOL_SECRET_KEY") or data_folder.secret_key(DATA_DIR)

INSTALLED_APPS = [
    "whitenoise.runserver_nostatic",
    "kschool.accounts",  # Before auth, whose `changepassword` it extends.
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "ninja",
    "kschool.site",
    "kschool.workbench",
    "kschool.learn",
    "kschool.studio",
    "kschool.classes",
    "kschool.present",
    "kschool.lti",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "kschool.site.durability.DurabilityMiddleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "kschool.accounts.middleware.PageUserMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "kschool.site.bodies.BodyMiddleware",
    "kschool.site.middleware.Limits",
]
CSRF_FAILURE_VIEW = "kschool.site.errors.stale_form"
ROOT_URLCONF = "kschool.urls"
WSGI_APPLICATION = "kschool.wsgi.application"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ],
        },
    },
]
LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "WARNING"}, "django.request": {"level": "ERROR"}},
}

# Database
_database: dict[str, Any]
_database_url = os.environ.get("DATABASE_URL")
if _database_url:
    _database = dict(dj_database_url.parse(_database_url, conn_health_checks=True))
else:
    _database = {"ENGINE": "django.db.backends.sqlite3", "NAME": data_folder.database_file(DATA_DIR)}
# Each thread keeps a connection, and replaces a dead one at once. A pool would pause after each that it found dead.
_database["CONN_MAX_AGE"] = 600
if _database["ENGINE"].endswith("sqlite3"):
    _database["OPTIONS"] = {
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
        # DurabilityMiddleware syncs the log before each answer. The last setting shrinks it after a large write.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=NORMAL; PRAGMA checkpoint_fullfsync=ON; "
        "PRAGMA journal_size_limit=8388608",
    }
else:
    _database.setdefault("OPTIONS", {}).setdefault("connect_timeout", 5)
DATABASES = {"default": _database}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Background jobs. The queue stores their names, so a name and its arguments outlast the release that queued them.
JOBS = {
    "delete_expired": "kschool.accounts.cleanup.delete_expired",
    "delete_room": "kschool.present.rooms.delete_room",
    "delete_unused_questions": "kschool.learn.cleanup.delete_unused_questions",
    "grade_attempt": "kschool.classes.finishing.grade_attempt",
    "move_tasks": "kschool.classes.grades.regrading.move_tasks",
    "preview_regrade": "kschool.classes.grades.regrading.preview_regrade",
    "sync_course": "kschool.lti.sync.sync_course",
}
# Each worker calls these twice a second, to queue the jobs that the passing of time calls for.
JOB_SCHEDULERS = [
    "kschool.accounts.cleanup.schedule",
    "kschool.learn.cleanup.schedule",
    "kschool.classes.finishing.schedule",
]

# People
AUTH_USER_MODEL = "accounts.User"
LOGIN_URL, LOGIN_REDIRECT_URL = "accounts:login", "classes:list"
PASSWORD_HASHERS = ["kschool.accounts.hashers.Argon2"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("UserAttributeSimilarity", "MinimumLength", "CommonPassword")
]
ANONYMOUS_WORK_DAYS = 180
PERSONAL_WORK_BYTES = int(os.environ.get("KSCHOOL_PERSONAL_WORK_MIB") or 2048) * 1024 * 1024
SESSION_ENGINE = "kschool.accounts.session_store"
SESSION_COOKIE_AGE = LANGUAGE_COOKIE_AGE = ANONYMOUS_WORK_DAYS * 24 * 3600
# Browsers share cookies between the ports of a host, and other Django sites use the default names.
SESSION_COOKIE_NAME, LANGUAGE_COOKIE_NAME = "kschool_session", "kschool_language"
LANGUAGE_COOKIE_SAMESITE = "Lax"

# Static files: compressed and cached for ever once `kschool serve` has collected them, else read from their sources.
STATICFILES_DIRS = [BASE_DIR / "static"]
_static_version = "live" if DEBUG else static_files.digest(BASE_DIR / "static")
STATIC_URL = f"/static/{_static_version}/"
_collected = DATA_DIR / "static" / _static_version
STATIC_ROOT = _collected if _collected.is_dir() else None
COLLECTED_STATIC_DIR = _collected
WHITENOISE_USE_FINDERS = STATIC_ROOT is None
WHITENOISE_IMMUTABLE_FILE_TEST = None if DEBUG else "."

# The largest body that each named address takes; any other takes 64 KiB. A form's encoding can triple a text.
_MIB = 1024 * 1024
_WORKBENCHES = (
    *("learn:lesson", "learn:quiz", "classes:lesson", "classes:attempt", "classes:preview"),
    *("studio:board", "studio:preview", "studio:preview-part"),
)
BODY_LIMITS = {
    **dict.fromkeys(_WORKBENCHES, 4 * _MIB),
    **dict.fromkeys(("workbench:playground", "workbench:place"), 3 * Limit.CLUSTER_BYTES.value + _MIB),
    **dict.fromkeys(("api:simulate", "api:grade_answer"), Limit.CLUSTER_BYTES.value),
    "workbench:import": Limit.IMPORT_BYTES.value,
    "classes:roster": 4 * _MIB,
    "present:embed": _MIB,
    "studio:save": 4 * _MIB,
    "studio:import": 9 * _MIB,
}
DATA_UPLOAD_MAX_MEMORY_SIZE = FILE_UPLOAD_MAX_MEMORY_SIZE = max(BODY_LIMITS.values())

# Security
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "script-src": [SELF],
        "style-src": [SELF, NONCE],
        "img-src": [SELF, "data:"],
        "object-src": [NONE],
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
    }
}
PUBLIC_URL = os.environ.get("KSCHOOL_URL", "").rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured("KSCHOOL_URL must be an address with no path, such as https://kschool.example.org")
ALLOWED_HOSTS = [".localhost", "127.0.0.1", "[::1]"]
ALLOWED_HOSTS += filter(None, [_public.hostname, *os.environ.get("KSCHOOL_ALLOWED_HOSTS", "").split(",")])
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
BEHIND_HTTPS_PROXY = _public.scheme == "https"
if BEHIND_HTTPS_PROXY:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
    SECURE_REDIRECT_EXEMPT = ["^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True
else:
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # Browsers refuse this header over plain HTTP, and log an error.
