from django.urls import path

from trainer.classes.showing import own_sheets, projector, sheets, step_slides

_ONE = "classes/assignments/<uuid:assignment_id>"
_STUDENT = f"{_ONE}/students/<uuid:member_id>"
_KEY = {"is_key": True}

urlpatterns = [
    path(f"{_ONE}/projector/", projector.assignment, name="projector"),
    path(f"{_ONE}/sheet/", sheets.assignment, name="assignment_sheet"),
    path(f"{_ONE}/sheet/key/", sheets.assignment, _KEY, name="assignment_key"),
    path(f"{_ONE}/sheets/", own_sheets.of_class, name="class_sheets"),
    path(f"{_ONE}/sheets/key/", own_sheets.of_class, _KEY, name="class_keys"),
    path(f"{_STUDENT}/sheet/", own_sheets.of_student, name="student_sheet"),
    path(f"{_STUDENT}/sheet/key/", own_sheets.of_student, _KEY, name="student_key"),
    path("hand/projector/", projector.hand, name="hand_projector"),
    path("learn/steps/<slug:step>/slides/", step_slides.slides, name="step_slides"),
    path("worksheet/", sheets.worksheet, name="worksheet"),
    path("worksheet/key/", sheets.worksheet, _KEY, name="worksheet_key"),
]
