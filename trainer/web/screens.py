"""Screens: all that one page shows, as a typed object. Its template knows it as `page`."""

from typing import ClassVar

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render


class Screen:
    """The base of every page's dataclass. `fragment` is the part of the page that htmx asks for."""

    template: ClassVar[str]
    fragment: ClassVar[str] = ""

    def render(self, request: HttpRequest, status: int = 200) -> HttpResponse:
        is_fragment = self.fragment and getattr(request, "htmx", False)
        template = self.fragment if is_fragment else self.template
        return render(request, template, {"page": self}, status=status)
