from django.urls import path

from trainer.classes.assignments import one_student, pages

_ONE = "classes/assignments/<uuid:assignment_id>"
_STUDENT = f"{_ONE}/students/<uuid:member_id>"

urlpatterns = [
    path("classes/<uuid:class_id>/", pages.classroom, name="class"),
    path("classes/<uuid:class_id>/assign/", pages.new, name="assignment_new"),
    path("classes/assign/", pages.choose_class, name="assign"),
    path(f"{_ONE}/edit/", pages.edit, name="assignment_edit"),
    path(f"{_ONE}/preview/", pages.preview, name="assignment_preview"),
    path(f"{_ONE}/extend/", pages.extend, name="assignment_extend"),
    path(f"{_ONE}/delete/", pages.delete, name="assignment_delete"),
    path(f"{_ONE}/start/", pages.start, name="assignment_start"),
    path(f"{_STUDENT}/terms/", one_student.of_student, name="student_terms"),
    path(f"{_STUDENT}/fresh-try/", one_student.fresh_try, name="student_fresh_try"),
]
