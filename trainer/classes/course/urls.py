from django.urls import path

from trainer.classes.course import pages

_ONE = "classes/assignments/<uuid:assignment_id>"

urlpatterns = [
    path("classes/<uuid:class_id>/course/", pages.new, name="course_new"),
    path("classes/<uuid:class_id>/course/move/", pages.move, name="course_move"),
    path("classes/<uuid:class_id>/course/copy/", pages.copy, name="course_copy"),
    path("classes/<uuid:class_id>/course/delete/", pages.delete, name="course_delete"),
    path(f"{_ONE}/read/", pages.reading, name="assignment_reading"),
]
