from django.urls import path

from trainer.games import by_tiles, entering, starting, table

_ONE = "games/<uuid:game_id>"

urlpatterns = [
    path("games/", starting.index, name="games"),
    path("games/export.jsonl", starting.export, name="games_export"),
    path("games/join/<str:code>/", starting.join, name="game_join"),
    path(f"{_ONE}/", table.show, name="game"),
    path(f"{_ONE}/change/", table.change, name="game_change"),
    path(f"{_ONE}/record.json", table.record, name="game_record"),
    path(f"{_ONE}/code.svg", table.qr_code, name="game_qr"),
    path(f"{_ONE}/enter/", entering.enter, name="game_enter"),
    path(f"{_ONE}/outbox/", entering.outbox, name="game_outbox"),
    path(f"{_ONE}/hands/", entering.hand, name="game_hand"),
    path(f"{_ONE}/hands/<int:number>/", entering.hand, name="game_correct"),
    path(f"{_ONE}/tiles/", by_tiles.tiles, name="game_tiles"),
    path(f"{_ONE}/score-first/", by_tiles.score_first, name="game_score_first"),
]
