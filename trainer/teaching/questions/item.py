"""The fu of one set, one pair or one wait."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from random import Random
from typing import Any, Self

from scoring import Rules
from scoring.fu import FuItem, pair_item, set_item, wait_item
from scoring.parsing.notation import parse_tiles, write_tiles
from scoring.shapes.groups import Group, concealed, group_of, run_from
from scoring.shapes.readings import wait_on
from scoring.tiles import HONOUR_KINDS, Tile, Wind
from scoring.win import Situation
from trainer.teaching.marking.diagnosis import Diagnosis, diagnose_item
from trainer.teaching.marking.hints import Hint
from trainer.teaching.questions import entries
from trainer.teaching.questions.base import Answer, Box, Marks, Question
from trainer.teaching.questions.settings import DrillSettings
from trainer.teaching.skills import SKILLS
from trainer.teaching.skills.fu import item_skills

_PAIR_SKILLS = {
    "guest_wind_pair": "guest_pair",
    "double_wind_pair": "double_wind",
    **dict.fromkeys(("dragon_pair", "seat_wind_pair", "round_wind_pair"), "value_pair"),
}


@dataclass(frozen=True)
class ItemQuestion(Question):
    """A question on one item's fu. `tile` finished `group`; `beside` is a wait's second pair."""

    kind = "item"
    drills = ("set", "pair", "wait")
    has_givens = True

    part: str
    group: Group
    situation: Situation
    rules: Rules
    tile: Tile | None = None
    beside: tuple[Tile, ...] = ()

    @classmethod
    def deal(cls, drill: DrillSettings, rng: Random) -> Question:
        return deal_item(drill.drill, drill.rules, rng)

    @property
    def held(self) -> list[Tile]:
        tiles = list(self.group.tiles)
        if self.tile:
            tiles.remove(self.tile)
        return tiles

    @property
    def item(self) -> FuItem:
        if self.part == "pair":
            return pair_item(self.group.first, self.situation, self.rules)
        if self.part == "wait" and self.tile:
            return wait_item(wait_on(self.group, self.tile))
        return set_item(
            self.group.opened() if self.tile and not self.situation.tsumo else self.group
        )

    @cached_property
    def boxes(self) -> list[Box]:
        return [Box("fu", "fu", entries.ITEM, self.item.fu, "fu")]

    @property
    def hints(self) -> list[Hint]:
        return [Hint(f"look_{self.part}")]

    def to_data(self) -> dict[str, Any]:
        return {
            "part": self.part,
            "tiles": write_tiles(self.group.tiles),
            "meld": self.group.meld,
            "win": self.tile and self.tile.name,
            "beside": write_tiles(self.beside),
            "situation": self.situation.to_dict(),
        }

    @classmethod
    def from_data(cls, data: Mapping[str, Any], rules: Rules) -> Self:
        group = _laid(parse_tiles(data["tiles"]), data["meld"])
        tile = parse_tiles(data["win"])[0] if data["win"] else None
        situation = Situation.from_dict(data["situation"])
        return cls(data["part"], group, situation, rules, tile, parse_tiles(data["beside"]))

    def diagnose_miss(self, answer: Answer, marks: Marks) -> Diagnosis:
        return diagnose_item(self.item, self.group, answer["fu"])

    @property
    def skills(self) -> list[str]:
        skill = _PAIR_SKILLS.get(self.item.reason, self.item.reason)
        return [skill] if skill in SKILLS else []

    @property
    def needs(self) -> set[str]:
        return item_skills([self.item])


def deal_item(part: str, rules: Rules, rng: Random) -> ItemQuestion:
    seat, discarder = rng.sample(rules.seats, 2)
    tsumo = rng.random() < 0.4
    table = Situation(
        seat=seat,
        round=rng.choice((Wind.EAST, Wind.SOUTH)),
        tsumo=tsumo,
        discarder=None if tsumo else discarder,
    )
    tile_set = rules.tile_set
    kind = rng.choice(rng.choice((tile_set.kinds, tile_set.orphans)))
    run = run_from(rng.choice(tile_set.run_starts))
    if part == "pair":
        honours = rng.sample(tile_set.among(HONOUR_KINDS), 2)
        kind = rng.choice((kind, table.seat_tile, table.round_tile, *honours))
        if kind is table.seat_tile is table.round_tile and "double_wind_fu" in rules.unconfirmed:
            kind = next(other for other in honours if other is not kind)
        return ItemQuestion(part, concealed((kind,) * 2), table, rules)
    if part == "wait":
        edge = run_from(
            rng.choice([start for start in tile_set.run_starts if start.rank in (1, 7)])
        )
        tiles = rng.choice((run, run, edge, edge, (kind,) * 2, (kind,) * 3))
        other = rng.choice([other for other in tile_set.kinds if other is not kind])
        beside = (other,) * 2 if tiles == (kind,) * 3 else ()
        return ItemQuestion(part, concealed(tiles), table, rules, rng.choice(tiles), beside)
    if kind in rules.reds:
        kind = rng.choice(tile_set.orphans)  # a kan of fives would have to show its red one
    tiles, meld, winning = rng.choice(
        (
            (run, rng.choice(("chi", None)) if rules.has_chi else None, None),
            ((kind,) * 3, None, None),
            ((kind,) * 3, None, kind),
            ((kind,) * 3, "pon", None),
            ((kind,) * 4, "open_kan", None),
            ((kind,) * 4, "closed_kan", None),
        )
    )
    return ItemQuestion(part, _laid(tiles, meld), table, rules, winning)


def _laid(tiles: tuple[Tile, ...], meld: str | None) -> Group:
    return group_of(tiles, meld not in (None, "closed_kan"), meld)
