from django.urls import path

from trainer.privacy import pages

urlpatterns = [
    path("", pages.privacy, name="privacy"),
    path("download/", pages.download, name="privacy_download"),
    path("load/", pages.load, name="privacy_load"),
]
