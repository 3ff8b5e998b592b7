"""Settings. Everything that differs between installations comes from the environment."""

import os
from datetime import timedelta
from pathlib import Path
from urllib.parse import urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

from trainer.accounts.mail import mail_server
from trainer.hosting.data_folder import make_folder, stored_secret
from trainer.hosting.fault_log import is_news
from trainer.hosting.write_ahead_log import PRAGMAS

PACKAGE = Path(__file__).resolve().parent
# A wheel carries templates/ and static/ inside the package; a checkout has them beside it.
ASSETS = PACKAGE if (PACKAGE / "templates").is_dir() else PACKAGE.parent
DATA_DIR = Path(os.environ.get("TENBOU_DATA_DIR") or user_data_path("tenbou", False)).expanduser()
make_folder(DATA_DIR, mode=0o700)

DEBUG = os.environ.get("TENBOU_DEBUG", "").lower() in ("1", "true", "yes", "on")
SECRET_KEY = os.environ.get("TENBOU_SECRET_KEY") or stored_secret(DATA_DIR / "secret-key")

BACKUP_DIR = DATA_DIR / "backups"
_backups = os.environ.get("TENBOU_BACKUPS", "").strip() or "7"
if not _backups.isdecimal():
    raise ImproperlyConfigured("TENBOU_BACKUPS must be the number of daily backups to keep, or 0")
BACKUPS_KEPT = int(_backups)

PUBLIC_URL = os.environ.get("TENBOU_URL", "").strip().rstrip("/")
_public = urlsplit(PUBLIC_URL)
if PUBLIC_URL and (_public.scheme not in ("http", "https") or not _public.hostname or _public.path):
    raise ImproperlyConfigured("TENBOU_URL must look like https://tenbou.example.org")
# Without a public address, a classroom reaches the server by whatever address it happens to have.
ALLOWED_HOSTS = [_public.hostname, "localhost", "127.0.0.1", "[::1]"] if PUBLIC_URL else ["*"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _public.scheme == "https"
if _public.scheme == "https":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # Subdomains may be someone else's, and preload lists are hard to leave: the owner decides.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
else:
    # Browsers ignore this header over plain HTTP, and complain of it.
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None

_mail_url = os.environ.get("TENBOU_EMAIL_URL", "").strip()
SENDS_MAIL = bool(_mail_url)
if SENDS_MAIL:
    DEFAULT_FROM_EMAIL = os.environ.get("TENBOU_EMAIL_FROM", "").strip()
    # A mailed link must never be built from the Host header, which the sender chooses.
    if not (PUBLIC_URL and DEFAULT_FROM_EMAIL):
        raise ImproperlyConfigured("TENBOU_EMAIL_URL needs TENBOU_EMAIL_FROM and TENBOU_URL too")
    _mail = mail_server(_mail_url)
    EMAIL_HOST, EMAIL_PORT = _mail.host, _mail.port
    EMAIL_HOST_USER, EMAIL_HOST_PASSWORD = _mail.user, _mail.password
    EMAIL_USE_TLS, EMAIL_USE_SSL = _mail.starts_tls, _mail.is_tls
    EMAIL_TIMEOUT = 10
PASSWORD_RESET_TIMEOUT = 3600

# Two, so that hashing a password holds nobody up. More only keep SQLite's writer waiting.
THREADS_A_WORKER = 2
DATA_UPLOAD_MAX_MEMORY_SIZE = 1024 * 1024
DATA_UPLOAD_MAX_NUMBER_FILES = 1
# Only this route takes a file. The size is that of its whole request.
UPLOAD_ROUTE = "privacy_load"
FILE_UPLOAD_MAX_MEMORY_SIZE = 16 * 1024 * 1024
FILE_UPLOAD_HANDLERS = ["trainer.web.faults.OneRouteUploads"]

DATABASES = {"default": dj_database_url.parse(os.environ.get("DATABASE_URL") or "sqlite://")}
_database = DATABASES["default"]
if not os.environ.get("DATABASE_URL"):
    _database["NAME"] = str(DATA_DIR / "tenbou.sqlite3")
if _database["ENGINE"].endswith("sqlite3"):
    _database["CONN_MAX_AGE"] = None
    # With Django's defaults, writers that meet fail at once instead of waiting for the lock.
    _database["OPTIONS"] = {
        "init_command": PRAGMAS,
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
    }
else:
    _database["CONN_HEALTH_CHECKS"] = True
    # Not a connection a thread: the server retires idle threads, and theirs would stay open.
    _pool = {"min_size": 1, "max_size": THREADS_A_WORKER + 1, "timeout": 5, "reconnect_timeout": 5}
    _database["OPTIONS"] = {"pool": _pool, "connect_timeout": 3, **_database.get("OPTIONS", {})}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

INSTALLED_APPS = [
    "trainer",
    "trainer.accounts",
    "trainer.rounds",
    "trainer.exams",
    "trainer.classes",
    "trainer.games",
    "trainer.live",
    "trainer.hands",
    "trainer.evenings",
    "trainer.offline",
    "trainer.owner",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "axes",
    "django_htmx",
]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "trainer.hosting.fault_log.fault_log_middleware",
    "django.middleware.gzip.GZipMiddleware",
    "csp.middleware.CSPMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "trainer.web.faults.FaultMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "trainer.accounts.visitors.visitor_middleware",
    "trainer.rounds.clock.clock_middleware",
    "trainer.accounts.overtaking.OvertakenMiddleware",
    "trainer.accounts.rates.RateMiddleware",
    "trainer.asking.refusing.BudgetMiddleware",
    "trainer.classes.access.AccessMiddleware",
    "axes.middleware.AxesMiddleware",
]
ROOT_URLCONF = "trainer.urls"
WSGI_APPLICATION = "trainer.wsgi.application"
FORM_RENDERER = "trainer.web.forms.WidgetRenderer"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [ASSETS / "templates"],
        "OPTIONS": {
            "environment": "trainer.web.environment.environment",
            "context_processors": ["trainer.offline.editions.framed"],
        },
    },
    {
        # For the admin alone.
        "BACKEND": "django.template.backends.django.DjangoTemplates",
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

STATIC_URL = "/static/"
STATICFILES_DIRS = [ASSETS / "static"]
STATIC_ROOT = DATA_DIR / "static"
make_folder(STATIC_ROOT)
STORAGES = {"staticfiles": {"BACKEND": "trainer.web.static_files.StaticStorage"}}
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = [
    "axes.backends.AxesStandaloneBackend",
    "django.contrib.auth.backends.ModelBackend",
]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}Validator"}
    for name in ("MinimumLength", "CommonPassword")
]
LOGIN_URL = "login"
LOGIN_REDIRECT_URL = "progress"
LOGOUT_REDIRECT_URL = "home"
# Unless its owner chooses to keep it, a login ends with the browser, or else after this long.
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
SESSION_COOKIE_AGE = 30 * 24 * 3600
MESSAGE_STORAGE = "django.contrib.messages.storage.cookie.CookieStorage"
CSRF_FAILURE_VIEW = "trainer.practice.tickets.csrf_failure"

# Name and address together: a classroom shares one address.
AXES_LOCKOUT_PARAMETERS = [["username", "ip_address"]]
AXES_USERNAME_CALLABLE = "trainer.accounts.locks.attempted_username"
AXES_CLIENT_IP_CALLABLE = "trainer.accounts.throttle.client_address"
AXES_FAILURE_LIMIT = 8
AXES_COOLOFF_TIME = timedelta(minutes=10)
AXES_RESET_COOL_OFF_ON_FAILURE_DURING_LOCKOUT = False  # or a lock may never end
AXES_RESET_ON_SUCCESS = True
AXES_DISABLE_ACCESS_LOG = True
AXES_ENABLE_ADMIN = False  # it lists logs that are not kept
AXES_LOCKOUT_TEMPLATE = "accounts/locked.html"
AXES_VERBOSE = False

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LANGUAGE_CODE = "en"
LANGUAGES = [
    ("en", "English"),
    ("ja", "日本語"),
    ("zh-hans", "简体中文"),  # a bare "zh" gets the first Chinese
    ("zh-hant", "繁體中文"),
    ("ko", "한국어"),
]
LANGUAGE_COOKIE_AGE = 400 * 24 * 3600
LANGUAGE_COOKIE_SAMESITE = "Lax"
LANGUAGE_COOKIE_SECURE = SESSION_COOKIE_SECURE
LOCALE_PATHS = [PACKAGE / "locale"]
TIME_ZONE = "UTC"

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"faults": {} if DEBUG else {"()": "trainer.hosting.fault_log.FaultLine"}},
    "handlers": {
        "stderr": {"class": "logging.StreamHandler", "formatter": "faults", "filters": [is_news]},
    },
    "root": {"handlers": ["stderr"], "level": "ERROR"},
    "loggers": {"django": {"level": "ERROR"}},
}
