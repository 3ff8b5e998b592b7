"""How many questions simulated learners need to shed hidden slips: coached, against real play.

The learners' assumptions live here alone. The coach sees only their marked answers.

- A learner holds four wrong rules, drawn at random from those below, and is otherwise right but
  for a careless payment on 3% of hands.
- Where a wrong rule changes the answer, they follow it with a probability equal to its strength,
  which starts at 1.
- Each explanation of a hand that they got wrong by it cuts its strength to between 35% and 65%,
  by learner. Getting such a hand right cuts it to 80%. Below 0.15 it is shed.
- They answer 30 questions a day, 20 seconds each.
"""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from random import Random
from statistics import mean, median

from scoring import RULE_SETS
from scoring.payments import settle
from scoring.points import base_points
from tests.benchmarks.sizes import sized
from tests.teaching.recording import record
from trainer.teaching import coach
from trainer.teaching.history import History
from trainer.teaching.sources.drill import Drill

RULES = RULE_SETS["tenhou"]
GIVE_UP = 3000
START = datetime(2026, 1, 5, 9, tzinfo=UTC)
# What a wrong rule makes of one fu item, by the item's reason.
FU_RULES = {
    "no closed ron fu": {"closed_ron": lambda fu: 0},
    "no tsumo fu": {"tsumo": lambda fu: 0},
    "tsumo fu on pinfu": {"pinfu_tsumo": lambda fu: 2},
    "ron triplet concealed": {"ron_triplet": lambda fu: 2 * fu},
    "concealed as open": {"concealed_triplet": lambda fu: fu // 2},
    "kan as triplet": dict.fromkeys(("open_kan", "closed_kan"), lambda fu: fu // 4),
    "no wait fu": dict.fromkeys(("closed_wait", "edge_wait", "pair_wait"), lambda fu: 0),
    "fu for two pairs": {"two_pair_wait": lambda fu: 2},
    "no pair fu": dict.fromkeys(("dragon_pair", "seat_wind_pair", "round_wind_pair"), lambda fu: 0),
    "guest pair fu": {"guest_wind_pair": lambda fu: 2},
    "double wind 2": {"double_wind_pair": lambda fu: 2},
    "seven pairs 30": {"seven_pairs": lambda fu: 30},
}
OVERLOOKED_YAKU = ("iipeikou", "sanshoku", "ittsu", "chanta", "sanankou", "ura_dora")
WRONG_RULES = (*FU_RULES, *OVERLOOKED_YAKU, "closed han", "kiriage", "no honba", "dealer as others")


def scored_with(score, wrong):
    """The answer of someone who follows these wrong rules."""
    best, win, rules = score.best, score.win, score.rules
    if not score.pays:
        return {"no_yaku": True}
    fu = sum(
        next((FU_RULES[r][item.reason] for r in wrong if item.reason in FU_RULES.get(r, ())), int)(
            item.fu
        )
        for item in best.fu_items
    )
    fu = fu if fu == 25 else -(-fu // 10) * 10
    han = sum(han for key, han in best.yaku.items() if key not in wrong)
    if "closed han" in wrong and not win.is_closed:
        han += sum(
            key in best.yaku for key in ("sanshoku", "ittsu", "chanta", "honitsu", "chinitsu")
        )
    if not han:
        return {"no_yaku": True}
    table = replace(win, honba=0) if "no honba" in wrong else win
    base = base_points(
        han, fu, rules.changed({"kiriage": rules.kiriage != ("kiriage" in wrong)})
    ).base
    pays = score.pays if best.yakuman else settle(base, table, rules).pays
    if "dealer as others" in wrong and win.is_dealer and not (win.tsumo or best.yakuman):
        pays = {win.discarder: -(-4 * base // 100) * 100 + 300 * table.honba}
    answer = {f"pay_{seat}": pays.get(seat, 0) for seat in rules.seats if seat != win.seat}
    return {"han": 13 * best.yakuman or han, "fu": fu or None, **answer}


def questions_to_shed(seed, *, coached):
    learner, rng = Random(seed), Random(f"{seed} hands")
    strength = dict.fromkeys(learner.sample(WRONG_RULES, 4), 1.0)
    learning = learner.uniform(0.35, 0.65)
    history, drill = History(), Drill(rules=RULES)
    for asked in range(1, GIVE_UP):
        now = START + timedelta(days=asked // 30, seconds=asked % 30 * 20)
        question = (
            coach.deal(drill, history, now.date(), rng)[0] if coached else drill.question(rng)
        )
        score = question.score
        at_stake = [r for r in strength if not question.mark(scored_with(score, [r])).right]
        followed = [rule for rule in at_stake if learner.random() < strength[rule]]
        answer = scored_with(score, followed)
        if learner.random() < 0.03 and score.pays:
            answer[f"pay_{min(score.pays)}"] = 100 * learner.randrange(1, 120)
        if coached:
            record(history, question, answer, now)
        for rule in at_stake:
            strength[rule] *= learning if rule in followed else 0.8
        strength = {rule: left for rule, left in strength.items() if left >= 0.15}
        if not strength:
            return asked
    return GIVE_UP


def main():
    learners = sized(100, 1)
    coached = [questions_to_shed(seed, coached=True) for seed in range(learners)]
    real = [questions_to_shed(seed, coached=False) for seed in range(learners)]
    print(f"{learners} simulated learners, questions until four hidden slips are shed")
    for name, average in (("mean", mean), ("median", median)):
        ratio = average(coached) / average(real)
        print(f"  {name}: coached {average(coached):.0f}, real play {average(real):.0f}", end="")
        print(f", ratio {ratio:.2f} (target: at most 0.5)")
    print(
        f"  stopped at {GIVE_UP}: coached {coached.count(GIVE_UP)}, real play {real.count(GIVE_UP)}"
    )


if __name__ == "__main__":
    main()
