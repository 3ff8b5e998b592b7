from django.urls import path

from trainer.today import home, progress
from trainer.today.first_question import first_question
from trainer.today.where import where

urlpatterns = [
    path("", home.home, name="home"),
    path("today/", home.today, name="today"),
    path("start/", first_question, name="first_question"),
    path("accounts/where/", where, name="where"),
    path("aim/", home.aim, name="aim"),
    path("more/", home.more, name="more"),
    path("progress/", progress.progress, name="progress"),
    path("progress/hands/", progress.past_hands, name="past_hands"),
    path("progress/export.csv", progress.export, name="export"),
]
