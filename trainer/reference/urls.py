from django.urls import path

from trainer.reference.views import calculator, hand, lessons, table

urlpatterns = [
    path("learn/", lessons.learn, name="learn"),
    path("learn/yaku/", lessons.yaku_reference, name="yaku_reference"),
    path("learn/<slug:key>/", lessons.lesson, name="lesson"),
    path("hand/", hand.hand, name="hand"),
    path("calculator/", calculator.calculator, name="calculator"),
    path("table/", table.table, name="table"),
    path("table/example/", table.example, name="table_example"),
]
