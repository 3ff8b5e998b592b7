"""Reading the mail server's address."""

from typing import NamedTuple
from urllib.parse import unquote, urlsplit

from django.core.exceptions import ImproperlyConfigured

_PORTS = {"smtp": 25, "smtp+tls": 587, "smtps": 465}


class MailServer(NamedTuple):
    host: str
    port: int
    user: str
    password: str
    starts_tls: bool
    is_tls: bool


def mail_server(url: str) -> MailServer:
    """Reads a mail server's URL. With a password, plain `smtp` uses STARTTLS too, to protect it."""
    try:
        parts = urlsplit(url)
        usual_port = _PORTS[parts.scheme]
        if not parts.hostname:
            raise ValueError
        user, password = unquote(parts.username or ""), unquote(parts.password or "")
        is_tls = parts.scheme == "smtps"
        starts_tls = parts.scheme == "smtp+tls" or (bool(password) and not is_tls)
        port = parts.port or (_PORTS["smtp+tls"] if starts_tls else usual_port)
    except (KeyError, ValueError):
        example = "smtp://user:password@mail.example.org:587"
        raise ImproperlyConfigured(f"TENBOU_EMAIL_URL must look like {example}") from None
    return MailServer(parts.hostname, port, user, password, starts_tls, is_tls)
