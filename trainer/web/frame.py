"""What stands around every page. Templates know it as `frame`."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import NamedTuple

from django.conf import settings
from django.contrib.messages.storage.base import Message
from django.utils.translation import get_language, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from trainer.web.addresses import url

# Each section: its first page, its name, and the first parts of the paths that belong to it.
_TABS = {
    "today": ("home", _("Today"), ("", "today", "start", "aim")),
    "learn": ("learn", _("Learn"), ("learn", "examples")),
    "practice": ("practice", _("Practice"), ("practice", "pack")),
    "progress": ("progress", _("Progress"), ("progress", "attempts", "hands")),
}
# A narrow screen has one tab for all of these.
_FURTHER = {
    "exam": ("exam", _("Exam"), ("exam",)),
    "classes": ("classes", _("Classes"), ("classes", "join", "live")),
    "tools": (
        "calculator",
        _("Tools"),
        ("calculator", "table", "last-hand", "final-results", "hand", "games", "rules"),
    ),
}
_FURTHER_PATHS = [path for _page, _name, paths in _FURTHER.values() for path in paths]
_MORE = {
    "more": ("more", pgettext_lazy("other pages", "More"), ("more", "privacy", *_FURTHER_PATHS))
}


class NavTab(NamedTuple):
    """A navigation tab. `screens` says where it shows: on any screen, a wide or a narrow one."""

    icon: str
    address: str
    name: str
    is_current: bool
    screens: str


@dataclass(frozen=True)
class Frame:
    """What surrounds a page. The defaults serve one rendered without the request or the database.

    `address` opens this page again, and is empty if nothing does. A guest has no `username`.
    """

    path: str = ""
    address: str = ""
    csrf_input: str = ""
    username: str = ""
    is_personal: bool = False
    is_owner: bool = False
    # It asks the database, so only pages that offer sign-up call it.
    is_sign_up_open: Callable[[], bool] = lambda: True
    # The address at which others can open the site, or nothing. It may ask the system.
    site: Callable[[], str] = lambda: ""
    is_on_network: bool = False
    # A copy is read offline, by whoever has the device. It says nothing of any learner.
    is_copy: bool = False
    # The address of the list of pages that this visitor's browser keeps for reading offline.
    edition: Callable[[], str] = lambda: ""
    theme: str = ""
    numerals: str = ""
    messages: Iterable[Message] = ()

    @property
    def language(self) -> str | None:
        return get_language()

    @property
    def languages(self) -> list[tuple[str, str]]:
        return list(settings.LANGUAGES)

    @property
    def sections(self) -> list[NavTab]:
        top = self.path.split("/")[1] if self.path else None
        return [
            NavTab(key, url(page), str(name), top in paths, screens)
            for screens, sections in (("any", _TABS), ("wide", _FURTHER), ("narrow", _MORE))
            for key, (page, name, paths) in sections.items()
        ]
