from django.urls import path

from trainer.classes.views import projector, sheets

_ONE = "classes/assignments/<uuid:assignment_id>"
_KEY = {"is_key": True}

urlpatterns = [
    path(f"{_ONE}/projector/", projector.assignment, name="projector"),
    path(f"{_ONE}/sheet/", sheets.assignment, name="assignment_sheet"),
    path(f"{_ONE}/sheet/key/", sheets.assignment, _KEY, name="assignment_key"),
    path("hand/projector/", projector.hand, name="hand_projector"),
    path("worksheet/", sheets.worksheet, name="worksheet"),
    path("worksheet/key/", sheets.worksheet, _KEY, name="worksheet_key"),
]
