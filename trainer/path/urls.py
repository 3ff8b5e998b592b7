from django.urls import path

from trainer.path import lessons, views

urlpatterns = [
    path("learn/", views.learn, name="learn"),
    path("learn/steps/<slug:step>/", views.step, name="step"),
    path("learn/steps/<slug:step>/round/", views.step_round, name="step_round"),
    path("learn/mixed/round/", views.mixed_round, name="mixed_round"),
    path("learn/units/<int:unit>/check/", views.check, name="check"),
    path("learn/units/<int:unit>/check/round/", views.check_round, name="check_round"),
    path("learn/lessons/", lessons.index, name="lessons"),
    path("learn/lessons/<slug:key>/check/", lessons.check, name="lesson_check"),
    path("learn/<slug:key>/", lessons.lesson, name="lesson"),
]
