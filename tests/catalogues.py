"""The messages of the translation catalogues."""

import re
from pathlib import Path

from babel.messages.pofile import read_po
from django.conf import settings
from django.utils.translation import to_locale

TRANSLATED = [code for code, _ in settings.LANGUAGES if code != "en"]


def messages(code):
    path = Path(settings.LOCALE_PATHS[0], to_locale(code), "LC_MESSAGES/django.po")
    with path.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def forms(text):
    return text if isinstance(text, tuple | list) else [text]


def placeholders(text):
    return set(re.findall(r"%\(\w+\)\w|%%", text))
