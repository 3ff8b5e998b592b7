from django.urls import path

from trainer.reference.views import calculator, hand, table

urlpatterns = [
    path("hand/", hand.hand, name="hand"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("table/", table.table, name="table"),
    path("table/example/", table.example, name="table_example"),
]
