from django.urls import path
from django.views.generic import RedirectView

from trainer.live import phone_views, teacher_views

_ONE = "classes/live/<uuid:live_id>"

urlpatterns = [
    path("classes/<uuid:class_id>/live/", teacher_views.rounds, name="live_rounds"),
    path(f"{_ONE}/", teacher_views.screen, name="live_screen"),
    path(f"{_ONE}/hands/<int:number>/", teacher_views.revealed_hand, name="live_hand"),
    path(f"{_ONE}/students/", teacher_views.door, name="live_door"),
    path(f"{_ONE}/students/<uuid:player_id>/remove/", teacher_views.remove, name="live_remove"),
    path(f"{_ONE}/qr.svg", teacher_views.qr_code, name="live_qr"),
    path(f"{_ONE}/step/", teacher_views.advance, name="live_step"),
    path(f"{_ONE}/another/", teacher_views.another, name="live_another"),
    path(f"{_ONE}/end/", teacher_views.end, name="live_end"),
    path(f"{_ONE}/homework/", teacher_views.homework, name="live_homework"),
    path("live/", RedirectView.as_view(pattern_name="join_by_code")),
    path("live/poll/<uuid:player_id>/", phone_views.poll, name="live_poll"),
    path("live/<str:code>/", phone_views.play, name="live"),
]
