"""What every page on the projector shares: its slides, and the room that it is shown in."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from urllib.parse import urlencode
from uuid import UUID, uuid4

from django.http import Http404
from django.shortcuts import get_object_or_404

from trainer.accounts.visitors import Request
from trainer.classes.access import open_classes
from trainer.classes.models import Classroom
from trainer.web.addresses import on_this_site


@dataclass(frozen=True)
class Slides:
    """How far a run of slides is shown. The opening one has no name, and stands for any unknown."""

    names: Sequence[str]
    wanted: str

    @cached_property
    def shown(self) -> list[str]:
        names = list(self.names)
        return names[: names.index(self.wanted) + 1] if self.wanted in names else []

    @property
    def current(self) -> str:
        return self.shown[-1] if self.shown else ""

    @property
    def before(self) -> str:
        return self.shown[-2] if len(self.shown) > 1 else ""

    @property
    def after(self) -> str:
        to_come = self.names[len(self.shown) :]
        return to_come[0] if to_come else ""


@dataclass(frozen=True)
class LiveOffer:
    """A live round on what is shown: the `fields` of its form, and the `classes` that may play."""

    fields: Mapping[str, str]
    classes: Sequence[Classroom]
    # The same when the form is sent twice.
    batch: UUID = field(default_factory=uuid4)


@dataclass(frozen=True)
class Venue:
    """Where slides are shown: the class and the way back that the address names, if it does.

    A class's id gives anyone its rules and nothing else, as a room's computer may not be logged in.
    `taught` holds the visitor's classes in which a live round can start from here.
    """

    classroom: Classroom | None
    back: str
    taught: Sequence[Classroom]

    @classmethod
    def of(cls, request: Request) -> "Venue":
        named, taught = _named_class(request.GET.get("class", "")), open_classes(request)
        back = on_this_site(request.GET.get("back", ""))
        return cls(named, back, [each for each in taught if named in (None, each)])

    @property
    def query(self) -> str:
        """The parameters that each slide's address passes on."""
        given = {"class": self.classroom.id if self.classroom else "", "back": self.back}
        return urlencode({name: value for name, value in given.items() if value})


def _named_class(named: str) -> Classroom | None:
    if not named:
        return None
    try:
        return get_object_or_404(Classroom, id=UUID(named), is_deleted=False)
    except ValueError:
        raise Http404 from None
