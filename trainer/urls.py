from django.urls import include, path

from trainer.health import healthz

urlpatterns = [
    path("", include("trainer.practice.urls")),
    path("", include("trainer.reference.urls")),
    path("", include("trainer.classes.urls")),
    path("exam/", include("trainer.exams.urls")),
    path("accounts/", include("trainer.accounts.urls")),
    path("healthz", healthz),
]
