"""What one attempt says about the skills that it needed."""

from collections.abc import Callable, Sequence
from typing import NamedTuple


class Suspect(NamedTuple):
    """A known mistake that gives the learner's answer, and the skill that it would be in."""

    slip: str
    skill: str


class Demand(NamedTuple):
    """The skills that a question, or one part of it, calls for.

    Everyone `needs` the first. The table's shortcut gets round the `extras`, so they count only for
    a learner who has met them. The `spares` must be known, but a wrong rule for one would not
    change this answer, so they do not count for a learner who follows one.
    """

    needs: Sequence[str] = ()
    extras: Sequence[str] = ()
    spares: Sequence[str] = ()

    @property
    def shown_if_right(self) -> list[str]:
        return [*self.needs, *self.spares]

    def only(self, is_wanted: Callable[[str], bool]) -> "Demand":
        return Demand(*(list(filter(is_wanted, skills)) for skills in self))


class Observation(NamedTuple):
    """One marked part of an answer. It is right only if all its skills were applied rightly.

    `part` is han, fu or pay, or empty for a skill that is not about one hand. `suspects` are in the
    order of the diagnosis, which knows nothing of the learner.
    """

    part: str
    is_right: bool
    demand: Demand
    suspects: Sequence[Suspect] = ()


class Evidence(NamedTuple):
    """What one attempt shows of a learner's skills.

    `weight` is 1 for a first try at a mixed question with no help, and less for any other.
    `taught` are the skills taught just before it. A paper's answers are not `is_explained`.
    """

    observations: Sequence[Observation] = ()
    weight: float = 1
    taught: Sequence[str] = ()
    is_explained: bool = True

    @property
    def shown(self) -> list[str]:
        """The skills of the parts that were right."""
        demands = (each.demand for each in self.observations if each.is_right)
        return [skill for demand in demands for skill in demand.shown_if_right]

    @property
    def suspects(self) -> list[Suspect]:
        return [suspect for each in self.observations for suspect in each.suspects]
