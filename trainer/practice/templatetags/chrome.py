"""The frame around every page: icons and navigation."""

from functools import cache
from typing import Any

from django import template
from django.conf import settings
from django.templatetags.static import static
from django.urls import reverse
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

register = template.Library()

# Each section: its first page, its name, and the first parts of the paths that belong to it.
_SECTIONS = {
    "practice": ("practice", _("Practice"), ("", "practice", "rounds")),
    "learn": ("learn", _("Learn"), ("learn", "examples")),
    "progress": ("progress", _("Progress"), ("progress", "attempts")),
    "exam": ("exam", _("Exam"), ("exam",)),
    "classes": ("classes", _("Classes"), ("classes", "join")),
    "tools": ("calculator", _("Tools"), ("calculator", "table", "last-hand", "hand")),
}


@register.simple_tag
@cache
def icon(name: str) -> SafeString:
    sprite = static("icons.svg")
    return format_html(
        '<svg class="icon" aria-hidden="true"><use href="{}#{}"/></svg>', sprite, name
    )


@register.simple_tag
def languages() -> list[tuple[str, str]]:
    """Each under its own name, which Django's own tag would translate."""
    return list(settings.LANGUAGES)


@register.filter
def sections(path: str) -> list[dict[str, Any]]:
    top = path.split("/")[1] if path else None
    return [
        {"icon": key, "address": reverse(page), "name": name, "is_current": top in paths}
        for key, (page, name, paths) in _SECTIONS.items()
    ]
