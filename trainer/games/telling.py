"""A game's hands and results as its pages tell them."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from scoring.game import FOR_DEPOSITS, FOR_HONBA, FOR_THE_HAND, GameHand, GameWin, Transfer
from scoring.parsing.game_record import read_hand
from scoring.whole_game import GameState
from trainer.games.models import Game, PlayedHand
from trainer.words.names import LIMITS, hand_name, listed
from trainer.words.numbers import call, points

CHART_WIDTH, CHART_HEIGHT = 320, 150
_MARGIN = 8


class ToldHand(NamedTuple):
    """One hand in words. `calls` are its wins as announced, and `changes` are by player."""

    hand: PlayedHand
    number: int
    title: str
    honba: int
    ending: list[str]
    calls: list[str]
    payments: list[str]
    changes: list[int]


def title_of(state: GameState) -> str:
    """The name of the hand that is to be played, such as East 3."""
    return hand_name(state.round, state.table.dealer + 1)


def told(game: Game, number: int) -> ToldHand:
    """The hand of that number, from 1."""
    before, after, played = game.states[number - 1], game.states[number], game.hands[number - 1]
    hand = read_hand(played.record, game.rules)
    return ToldHand(
        played,
        number,
        title_of(before),
        before.table.honba,
        list(_ending(hand, game.names)),
        [_announced(win, after.transfers) for win in hand.wins if win.liable is None],
        list(_payments(after.transfers, game.names)),
        [now - was for was, now in zip(before.table.scores, after.table.scores, strict=True)],
    )


def chart_lines(game: Game) -> tuple[list[str], int]:
    """The points of each player's line, and the height of the starting score."""
    scores = [state.table.scores for state in game.states]
    least, most = min(map(min, scores)), max(map(max, scores))

    def height(score: int) -> int:
        share = (most - score) / (most - least) if most > least else 0.5
        return round(_MARGIN + share * (CHART_HEIGHT - 2 * _MARGIN))

    across = (CHART_WIDTH - 2 * _MARGIN) / max(len(scores) - 1, 1)
    lines = [
        " ".join(f"{round(_MARGIN + at * across)},{height(score)}" for at, score in enumerate(own))
        for own in zip(*scores, strict=True)
    ]
    return lines, height(game.rules.game.start)


def _ending(hand: GameHand, names: Sequence[str]) -> Iterator[str]:
    def named(players: Sequence[int]) -> dict[str, str]:
        return {"names": listed(names[player] for player in players)}

    for win in hand.wins:
        values = {"winner": names[win.winner], "value": _value(win)}
        if win.loser is None:
            yield gettext("%(winner)s won by tsumo: %(value)s.") % values
        else:
            words = gettext("%(winner)s won by ron from %(loser)s: %(value)s.")
            yield words % {**values, "loser": names[win.loser]}
        if win.liable is not None:
            yield gettext("Liable: %(names)s.") % named([win.liable])
    if hand.chombo:
        yield gettext("Chombo: %(names)s. The hand is played again.") % named(hand.offenders)
    elif hand.abort:
        yield gettext("An abortive draw.")
    elif hand.nagashi:
        yield gettext("Nagashi mangan: %(names)s.") % named(hand.nagashi)
    elif hand.ready:
        yield gettext("A draw. Ready: %(names)s.") % named(hand.ready)
    elif not hand.wins:
        yield gettext("A draw. Nobody was ready.")


def _value(win: GameWin) -> str:
    if win.yakuman > 1:
        return gettext("%(count)s yakuman") % {"count": win.yakuman}
    if win.yakuman:
        return str(LIMITS["yakuman"])
    words = gettext("%(han)s han %(fu)s fu") if win.fu else gettext("%(han)s han")
    return words % {"han": win.han, "fu": win.fu}


def _announced(win: GameWin, transfers: Sequence[Transfer]) -> str:
    """What the winner says: the score, and then what the honba make of it."""

    def said(reasons: Sequence[str]) -> str:
        paid = _totals([each for each in transfers if each.receiver == win.winner], reasons)
        amounts = sorted(paid.values())
        return call([amounts[0], amounts[-1]] if win.loser is None else amounts)

    plain, with_honba = said(FOR_THE_HAND), said((*FOR_THE_HAND, *FOR_HONBA))
    return plain if plain == with_honba else f"{plain} → {with_honba}"


def _payments(transfers: Sequence[Transfer], names: Sequence[str]) -> Iterator[str]:
    for (payer, receiver), amount in _totals(
        transfers, (*FOR_THE_HAND, *FOR_HONBA, *FOR_DEPOSITS)
    ).items():
        values = {"receiver": names[receiver or 0], "points": points(amount)}
        if payer is None:
            yield gettext("%(receiver)s takes %(points)s in deposits.") % values
        else:
            yield gettext("%(payer)s gives %(points)s to %(receiver)s.") % {
                **values,
                "payer": names[payer],
            }


def _totals(
    transfers: Sequence[Transfer], reasons: Sequence[str]
) -> Counter[tuple[int | None, int | None]]:
    """The points that move for these reasons, by payer and receiver."""
    totals: Counter[tuple[int | None, int | None]] = Counter()
    for payer, receiver, amount, reason in transfers:
        if reason in reasons:
            totals[payer, receiver] += amount
    return totals
