"""The tiles of a hand that a mistake is about."""

from scoring import Score
from scoring.tiles import Tile
from trainer.teaching.slips import Finding

_OF_THE_WIN = ("pinfu_tsumo_30", "closed_ron_missed", "closed_ron_added", "tsumo_fu_missed")


def tiles_at_fault(finding: Finding, score: Score) -> list[Tile]:
    """The tiles to light for a finding, with repeats. None if that would be the whole hand."""
    tiles = _tiles_meant(finding, score)
    return tiles if len(tiles) < len(score.win.tiles) else []


def _tiles_meant(finding: Finding, score: Score) -> list[Tile]:
    named = [tile for block in finding.blocks for tile in block]
    if finding.slip in _OF_THE_WIN:
        return [score.win.tile]
    if finding.slip == "nuki_missed":
        return []  # they lie apart from the hand
    if finding.slip in ("indicator_as_dora", "indicator_1m"):
        confused = {*named, *(score.rules.tile_set.dora_of[tile] for tile in named)}
        return [tile for tile in score.win.tiles if tile.plain in confused]
    if named:
        return named
    item = next((item for item in score.best.han_items if item.key in finding.keys), None)
    return [tile for block in item.blocks for tile in block] if item else []
