from django.urls import path

from trainer.classes.marks import pages

_CLASS = "classes/<uuid:class_id>"
_ONE = "classes/assignments/<uuid:assignment_id>"
_BY_SKILL = {"is_by_skill": True}

urlpatterns = [
    path(f"{_CLASS}/results/", pages.of_class, name="class_results"),
    path(f"{_CLASS}/results/skills/", pages.of_class, {"by": "skill"}, name="class_skills"),
    path(f"{_CLASS}/results/path/", pages.of_class, {"by": "step"}, name="class_path"),
    path(f"{_CLASS}/gradebook.csv", pages.export, name="gradebook"),
    path(f"{_ONE}/", pages.of_assignment, name="assignment"),
    path(f"{_ONE}/skills/", pages.of_assignment, _BY_SKILL, name="assignment_skills"),
    path(f"{_ONE}/students/<uuid:member_id>/", pages.answers, name="student_answers"),
]
