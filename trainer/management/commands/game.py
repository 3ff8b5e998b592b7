from scoring import Rules
from scoring.parsing.game_record import replay
from trainer.management.lines import LineCommand, Reader, Record


def _settled(record: Record) -> Record:
    state = replay(record, Rules.from_value(record.get("rules")))[-1]
    totals = [final.total for final in state.results]
    final = [total if isinstance(total, int) else float(total) for total in totals]
    ahead = {"round": str(state.round), "over": state.is_over, "final": final}
    return state.table._asdict() | {"scores": list(state.table.scores)} | ahead


GAMES = Reader(_settled, most_bytes=65_536)


class Command(LineCommand):
    help = "Settles game records, one JSON object a line, and prints one result a line."
    reader = GAMES
