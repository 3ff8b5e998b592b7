from scoring import Rules
from scoring.parsing.game_record import replay
from scoring.results import final_results
from trainer.management.lines import LineCommand, Reader, Record


def _settled(record: Record) -> Record:
    rules = Rules.from_value(record.get("rules"))
    table = replay(record, rules)
    totals = [final.total for final in final_results(table.scores, rules, table.deposits)]
    final = [total if isinstance(total, int) else float(total) for total in totals]
    return table._asdict() | {"scores": list(table.scores), "final": final}


GAMES = Reader(_settled, most_bytes=65_536)


class Command(LineCommand):
    help = "Settles game records, one JSON object a line, and prints one result a line."
    reader = GAMES
