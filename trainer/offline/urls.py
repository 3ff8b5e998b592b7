from django.urls import path
from django.views.generic import RedirectView

from trainer.offline import arriving, copies, packs

urlpatterns = [
    path("pack/", packs.page, name="pack"),
    path("pack/play/", RedirectView.as_view(pattern_name="pack"), name="pack_play"),
    path("pack/contents/", packs.contents, name="pack_contents"),
    path("pack/part/", packs.part, name="pack_part"),
    path("pack/answers/", arriving.answers, name="pack_answers"),
    path("offline/contents/", copies.contents, name="offline_contents"),
    path("offline/copy/", copies.copy, name="offline_copy"),
    path("offline/definitions/", copies.definitions, name="offline_definitions"),
    path("offline/notice/", copies.notice, name="offline_notice"),
]
