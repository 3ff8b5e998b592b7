from django.urls import path

from trainer.classes.views import assignments, courses

_ONE = "classes/assignments/<uuid:assignment_id>"

urlpatterns = [
    path("classes/<uuid:class_id>/", assignments.classroom, name="class"),
    path("classes/<uuid:class_id>/assign/", assignments.new, name="assignment_new"),
    path("classes/assign/", assignments.choose_class, name="assign"),
    path("classes/<uuid:class_id>/course/", courses.new, name="course_new"),
    path("classes/<uuid:class_id>/course/move/", courses.move, name="course_move"),
    path("classes/<uuid:class_id>/course/copy/", courses.copy, name="course_copy"),
    path("classes/<uuid:class_id>/course/delete/", courses.delete, name="course_delete"),
    path(f"{_ONE}/read/", courses.reading, name="assignment_reading"),
    path(f"{_ONE}/edit/", assignments.edit, name="assignment_edit"),
    path(f"{_ONE}/preview/", assignments.preview, name="assignment_preview"),
    path(f"{_ONE}/extend/", assignments.extend, name="assignment_extend"),
    path(f"{_ONE}/delete/", assignments.delete, name="assignment_delete"),
    path(f"{_ONE}/start/", assignments.start, name="assignment_start"),
]
