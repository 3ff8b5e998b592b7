from django.urls import path

from trainer.offline import copies

urlpatterns = [
    path("offline/contents/", copies.contents, name="offline_contents"),
    path("offline/copy/", copies.copy, name="offline_copy"),
    path("offline/definitions/", copies.definitions, name="offline_definitions"),
    path("offline/notice/", copies.notice, name="offline_notice"),
]
