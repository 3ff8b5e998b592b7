from django.urls import include, path
from django.views.i18n import set_language

from trainer.health import healthz

urlpatterns = [
    path("", include("trainer.practice.urls")),
    path("", include("trainer.reference.urls")),
    path("", include("trainer.classes.urls")),
    path("exam/", include("trainer.exams.urls")),
    path("accounts/", include("trainer.accounts.urls")),
    path("language/", set_language, name="set_language"),
    path("healthz", healthz),
]
