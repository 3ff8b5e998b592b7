"""Any hand with one thing changed, in the ways that the examples show, and drills like it."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product

from scoring import Score, ScoringError, Win
from scoring.engine import appraise
from scoring.parsing.notation import write_tiles
from scoring.tiles import DEALER, Tile, Wind, in_order
from trainer.teaching.dealer import ImpossibleOrderError
from trainer.teaching.learner.real_wins import real_wins
from trainer.teaching.skills import skills_of
from trainer.teaching.sources.drill import Drill

_WHEN_CLOSED = {"riichi", "double_riichi", "ippatsu", "tenhou", "chiihou", "renhou"}
_OF_THE_LAST_TILE = {"haitei", "houtei", "rinshan", "chankan", "tenhou", "chiihou", "renhou"}
_OF_THE_SEAT = {"tenhou", "chiihou", "renhou"}

Candidates = Iterator[Score]


def variations_of(score: Score) -> dict[str, Score]:
    """The changed hand for each of the examples' variations that this hand allows."""
    found = {name: next(change(score), None) for name, change in _CHANGES.items()}
    return {name: varied for name, varied in found.items() if varied and varied.win != score.win}


def drill_like(score: Score) -> Drill:
    """A drill on the hand's rarest skill that can be dealt, won in the same way if it can be."""
    win, plain = score.win, Drill(rules=score.rules)
    same_way = replace(plain, dealer=win.is_dealer, tsumo=win.tsumo, closed=win.is_closed)
    shares = real_wins(score.rules).shares
    rarest_first = sorted(skills_of(score), key=lambda skill: shares.get(skill, 0))
    for skill, drill in product(rarest_first, (same_way, plain)):
        with suppress(ImpossibleOrderError):
            drill.aimed_at(skill).check()
            return drill.aimed_at(skill)
    return plain


def _scored(score: Score, *wins: Win) -> Candidates:
    """The scores of those of the wins that the rules allow."""
    for win in wins:
        with suppress(ScoringError):
            yield appraise(win, score.rules)


def _other_way(score: Score) -> Candidates:
    win = replace(score.win, tsumo=not score.win.tsumo, flags=score.win.flags - _OF_THE_LAST_TILE)
    discarders = [None] if win.tsumo else [Wind.WEST, Wind.SOUTH]
    return _scored(score, *(replace(win, discarder=seat) for seat in discarders))


def _other_seat(score: Score) -> Candidates:
    """The dealer changes seats with the winner, or a winning dealer with South."""
    win = score.win
    seat = Wind.SOUTH if win.is_dealer else DEALER
    discarder, liable = (win.seat if s is seat else s for s in (win.discarder, win.liable))
    flags = win.flags - _OF_THE_SEAT
    return _scored(score, replace(win, seat=seat, discarder=discarder, liable=liable, flags=flags))


def _one_more_dora(score: Score) -> Candidates:
    """Another first indicator, which is worth one han more than the hand has now."""
    win, dora_of = score.win, score.rules.tile_set.dora_of
    held = score.best.reading.kinds
    indicators = in_order({tile.plain for tile, dora in dora_of.items() if dora in held})
    wins = (replace(win, dora=(tile, *win.dora[1:])) for tile in indicators)
    return (each for each in _scored(score, *wins) if score.han and each.han == score.han + 1)


def _one_more_call(score: Score) -> Candidates:
    win, reading = score.win, score.best.reading
    for place, group in enumerate(reading.groups):
        called = _taken(group.tiles, win.hand)
        if place == reading.winning or group.meld or len(called) != 3:
            continue
        record = replace(win, flags=win.flags - _WHEN_CLOSED, ura=()).to_dict()
        record["hand"] = write_tiles(_without(win.hand, *called))
        kind = "chi" if group.is_run else "pon"
        record["melds"].append({"kind": kind, "tiles": write_tiles(called)})
        yield from _scored(score, Win.from_dict(record))


def _other_wait(score: Score) -> Candidates:
    """The same tiles with another one last, those that change the fu first."""
    win = score.win
    wins = (
        replace(win, hand=in_order((*_without(win.hand, tile), win.tile)), tile=tile)
        for tile in dict.fromkeys(win.hand)
    )
    others = [s for s in _scored(score, *wins) if s.best.reading.wait != score.best.reading.wait]
    return iter(sorted(others, key=lambda each: each.fu == score.fu))


def _taken(wanted: tuple[Tile, ...], hand: tuple[Tile, ...]) -> list[Tile]:
    """The hand's own tiles of these kinds, among which a five may be red."""
    taken: list[Tile] = []
    for tile in wanted:
        taken += [each for each in _without(hand, *taken) if each.plain is tile.plain][:1]
    return taken


def _without(hand: tuple[Tile, ...], *tiles: Tile) -> list[Tile]:
    rest = list(hand)
    for tile in tiles:
        rest.remove(tile)
    return rest


_CHANGES: dict[str, Callable[[Score], Candidates]] = {
    "win": _other_way,
    "dealer": _other_seat,
    "honba": lambda score: _scored(score, replace(score.win, honba=2)),
    "deposit": lambda score: _scored(score, replace(score.win, deposits=1)),
    "dora": _one_more_dora,
    "call": _one_more_call,
    "wait": _other_wait,
}
