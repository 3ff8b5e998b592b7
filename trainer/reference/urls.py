from django.urls import path

from trainer.reference.views import (
    calculator,
    card,
    final_results,
    glossary,
    hand,
    last_hand,
    quick,
    rules_sheet,
    table,
    yaku,
)

urlpatterns = [
    path("learn/yaku/", yaku.yaku_reference, name="yaku_reference"),
    path("learn/card/", card.card, name="card"),
    path("learn/glossary/", glossary.every_term, name="glossary"),
    path("learn/glossary/<slug:term>/", glossary.one_term, name="definition"),
    path("hand/", hand.hand, name="hand"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("calculator/quick/", quick.quick, name="quick_score"),
    path("last-hand/", last_hand.last_hand, name="last_hand"),
    path("final-results/", final_results.final_results, name="final_results"),
    path("rules/", rules_sheet.rules_sheet, name="rules_sheet"),
    path("table/", table.table, name="table"),
    path("table/example/", table.example, name="table_example"),
]
