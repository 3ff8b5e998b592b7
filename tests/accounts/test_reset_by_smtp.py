"""A real server, set up by its environment alone, sends to a mail server on loopback."""

import ssl
from contextlib import contextmanager
from email import message_from_bytes, policy

import pytest
import trustme
from aiosmtpd.controller import Controller
from aiosmtpd.smtp import AuthResult

from tests.commands.browsing import Browser
from tests.commands.server import serving
from tests.programs import free_port
from tests.web import PASSWORD, log_in, submit, text

HOST, SITE = "127.0.0.1", "http://tenbou.example.org"
RESET, EMAIL, SENDER = "/accounts/reset/", "emile@example.org", "tenbou@example.org"
LOGIN, NEW_PASSWORD = "post%40school:p%2Fss@", "nine gates!"
ON_ITS_WAY = "we are sending a link to it"

# aiosmtpd warns of its own attribute at every login.
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


class Mailbox:
    def __init__(self):
        self.port, self.envelopes, self.logins = free_port(), [], []

    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.envelopes.append(envelope)
        return "250 OK"

    def admit(self, server, session, envelope, mechanism, credentials):
        self.logins.append(tuple(credentials))
        return AuthResult(success=True)


@contextmanager
def receiving(**tls):
    """It would take a password in the clear, so that a test can see that none is sent."""
    mailbox = Mailbox()
    options = {"authenticator": mailbox.admit, "auth_require_tls": False, **tls}
    controller = Controller(mailbox, HOST, mailbox.port, server_hostname="localhost", **options)
    controller.start()
    try:
        yield mailbox
    finally:
        controller.stop()


def certified(authority):
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert(HOST).configure_cert(context)
    return context


@contextmanager
def site(folder, mail_url, authority):
    """Yields the address of a site where Émile has an account."""
    authority.cert_pem.write_to_path(folder / "authority.pem")
    with serving(
        folder,
        TENBOU_URL=SITE,
        TENBOU_EMAIL_URL=mail_url,
        TENBOU_EMAIL_FROM=f"Tenbou <{SENDER}>",
        SSL_CERT_FILE=str(folder / "authority.pem"),
    ) as server:
        form = {"username": "Émile", "email": EMAIL, "password1": PASSWORD, "password2": PASSWORD}
        assert submit(Browser(server.url), "/accounts/signup/", form).path == "/progress/"
        yield server.url


@pytest.mark.parametrize(
    ("start", "tls"),
    [
        (f"smtp://{LOGIN}", "tls_context"),
        pytest.param("smtp://", None, marks=pytest.mark.slow),
        pytest.param("smtp+tls://", "tls_context", marks=pytest.mark.slow),
        pytest.param(f"smtps://{LOGIN}", "ssl_context", marks=pytest.mark.slow),
    ],
    ids=["starttls with a password", "plain", "starttls", "tls"],
)
def test_a_forgotten_password_is_reset_by_mail(tmp_path, start, tls):
    authority = trustme.CA()
    options = {tls: certified(authority), "require_starttls": tls == "tls_context"} if tls else {}
    with (
        receiving(**options) as mailbox,
        site(tmp_path, f"{start}{HOST}:{mailbox.port}", authority) as url,
    ):
        browser = Browser(url)
        assert ON_ITS_WAY in text(submit(browser, RESET, {"email": "nobody@example.org"}))
        submit(Browser(url, **{"Accept-Language": "ja"}), RESET, {"email": EMAIL.upper()})
        (envelope,) = mailbox.envelopes
        assert (envelope.mail_from, envelope.rcpt_tos) == (SENDER, [EMAIL])
        assert mailbox.logins == ([(b"post@school", b"p/ss")] if LOGIN in start else [])
        mail = message_from_bytes(envelope.content, policy=policy.default)
        assert "パスワード" in mail["Subject"]
        assert "Émile" in mail.get_content()
        link = mail.get_content().split()[-1]
        assert link.startswith(SITE + RESET)

        form = browser.get(link.removeprefix(SITE))
        chosen = {"new_password1": NEW_PASSWORD, "new_password2": NEW_PASSWORD}
        assert "Your password is changed" in text(submit(browser, form.path, chosen))
        assert "already used, or it has expired" in text(Browser(url).get(link.removeprefix(SITE)))
        assert "do not match" in text(log_in(browser, "émile"))
        assert log_in(browser, "émile", NEW_PASSWORD).path == "/progress/"


@pytest.mark.slow
@pytest.mark.parametrize("cause", ["SMTPNotSupportedError", "CERTIFICATE_VERIFY_FAILED"])
def test_an_unsafe_mail_server_gets_nothing_and_the_log_says_why(tmp_path, capfd, cause):
    options = {"tls_context": certified(trustme.CA())} if "CERTIFICATE" in cause else {}
    with (
        receiving(**options) as mailbox,
        site(tmp_path, f"smtp://{LOGIN}{HOST}:{mailbox.port}", trustme.CA()) as url,
    ):
        assert ON_ITS_WAY in text(submit(Browser(url), RESET, {"email": EMAIL}))
    assert (mailbox.logins, mailbox.envelopes) == ([], [])
    (line,) = capfd.readouterr().err.splitlines()
    assert (cause in line, "route=password_reset" in line, EMAIL in line) == (True, True, False)
