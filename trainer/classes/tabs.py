from dataclasses import dataclass
from typing import ClassVar

from trainer.classes.models import Classroom
from trainer.web.screens import Screen


@dataclass(frozen=True)
class ClassTab(Screen):
    """A teacher's page of one class. `tab` is the one to mark as current."""

    tab: ClassVar[str]

    classroom: Classroom
