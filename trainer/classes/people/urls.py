from django.urls import path
from django.views.generic import RedirectView

from trainer.classes import pages
from trainer.classes.people import joining, students

_CLASS = "classes/<uuid:class_id>"
_MEMBER = f"{_CLASS}/students/<uuid:member_id>"

urlpatterns = [
    path("classes/", pages.index, name="classes"),
    path("classes/new/", pages.create, name="class_new"),
    path(f"{_CLASS}/settings/", pages.settings, name="class_settings"),
    path(f"{_CLASS}/archive/", pages.archive, name="class_archive"),
    path(f"{_CLASS}/teachers/", pages.add_teacher, name="teacher_add"),
    path(f"{_CLASS}/teachers/<int:user_id>/remove/", pages.remove_teacher, name="teacher_remove"),
    path("join/", joining.by_code, name="join_by_code"),
    path("join/<str:code>/", joining.join, name="join"),
    path(f"{_CLASS}/leave/", joining.leave, name="class_leave"),
    path(f"{_CLASS}/invite/", joining.projector, name="class_invite"),
    path(f"{_CLASS}/qr.svg", joining.qr_code, name="class_qr"),
    path(f"{_CLASS}/code/", joining.change_code, name="class_code"),
    path(f"{_CLASS}/students/", students.students, name="class_students"),
    path(f"{_CLASS}/students/add/", students.add, name="students_add"),
    path(f"{_CLASS}/students/cards/", students.replace_unused_cards, name="class_cards"),
    path(f"{_CLASS}/students/guests/", students.give_guests_cards, name="guest_cards"),
    path(f"{_MEMBER}/manage/", students.member, name="member_manage"),
    path(f"{_MEMBER}/merge/", students.merge, name="member_merge"),
    path(f"{_MEMBER}/move/", students.move, name="member_move"),
    path(f"{_MEMBER}/remove/", students.remove, name="member_remove"),
    path(f"{_MEMBER}/reset/", students.reset, name="member_reset"),
    # Short enough to type from a card, and it leads on to what is due.
    path("login/", RedirectView.as_view(url="/accounts/login/?next=/classes/"), name="card_login"),
]
