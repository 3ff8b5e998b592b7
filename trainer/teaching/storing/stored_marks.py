"""The versioned JSON in which marks are stored.

Version 1 is an object that names every field, and no version. Later ones are a list that begins
with the version. Only version 3 holds the evidence.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from trainer.teaching.learner.evidence import Demand, Evidence, Observation, Suspect
from trainer.teaching.questions.base import Mark, Marks
from trainer.teaching.storing.formats import Packing, refuse_newer

VERSION = 3
Stored = Mapping[str, Any] | Sequence[Any]

_MARKS = Packing(
    right=False,
    items=[],
    evidence=None,
    cell="",
    earned=1,
    follows=True,
    worth=1,
    blame={},
    slips=[],
    slip_shares={},
    hints=0,
    was_shown=False,
)
_VERSION_2 = Packing(
    right=False,
    items=[],
    credit=[],
    cell="",
    is_test=False,
    earned=1,
    follows=True,
    worth=1,
    blame={},
    slips=[],
    slip_shares={},
    skips=[],
    hints=0,
    was_shown=False,
)
_EVIDENCE = Packing(observations=[], weight=1, taught=[], is_explained=True)
_OBSERVATION = Packing(part="", is_right=True, needs="", extras="", spares="", suspects=[])


def dump(marks: Marks) -> list[Any]:
    fields = {name: value for name, value in vars(marks).items() if name != "findings"}
    fields["items"] = list(map(_pack_mark, marks.items))
    fields["evidence"] = marks.evidence and _pack_evidence(marks.evidence)
    return [VERSION, *_MARKS.pack(fields)]


def load(data: Stored) -> Marks:
    fields = {name: value for name, value in fields_of(data).items() if name in _MARKS.defaults}
    fields["items"] = [_unpack_mark(*item) for item in fields["items"]]
    if fields.get("evidence") is not None:
        fields["evidence"] = _unpack_evidence(fields["evidence"])
    return Marks(**fields)


def fields_of(data: Stored) -> dict[str, Any]:
    """The fields that its version has, by name. `items` and `evidence` are packed."""
    if isinstance(data, Mapping):
        return {**data, "items": [_pack_mark(Mark(**item)) for item in data["items"]]}
    version, *values = data
    refuse_newer("these marks", version, VERSION)
    return (_VERSION_2 if version == 2 else _MARKS).unpack(values)


def _pack_evidence(evidence: Evidence) -> list[Any]:
    observations = [
        _OBSERVATION.pack(
            {"part": part, "is_right": is_right, "suspects": list(map(list, suspects))}
            | {name: " ".join(skills) for name, skills in demand._asdict().items()}
        )
        for part, is_right, demand, suspects in evidence.observations
    ]
    return _EVIDENCE.pack(evidence._asdict() | {"observations": observations})


def _unpack_evidence(values: Sequence[Any]) -> Evidence:
    fields, observations = _EVIDENCE.unpack(values), []
    for packed in fields.pop("observations"):
        part, is_right, *skills, suspects = _OBSERVATION.unpack(packed).values()
        demand = Demand(*map(str.split, skills))
        observations.append(Observation(part, is_right, demand, [Suspect(*s) for s in suspects]))
    return Evidence(observations, **fields)


def _pack_mark(mark: Mark) -> list[Any]:
    if mark.right and mark.given == mark.expected:
        return [mark.name, mark.part, mark.expected]
    return [mark.name, mark.part, mark.expected, mark.given, mark.right]


def _unpack_mark(name: str, part: str, expected: Any, *otherwise: Any) -> Mark:
    given, right = otherwise or (expected, True)
    return Mark(name, part, given, expected, right)
