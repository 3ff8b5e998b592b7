from django.contrib import admin
from django.urls import include, path
from django.views.generic import RedirectView
from django.views.i18n import set_language

from trainer.hosting.health import healthz
from trainer.owner import sharing
from trainer.web import home_screen

urlpatterns = [
    path("", include("trainer.today.urls")),
    path("", include("trainer.practice.urls")),
    path("", include("trainer.reference.urls")),
    path("", include("trainer.path.urls")),  # its lessons take all that is left of /learn/KEY/
    path("", include("trainer.classes.urls")),
    path("", include("trainer.live.urls")),
    path("", include("trainer.games.urls")),
    path("", include("trainer.evenings.urls")),
    path("", include("trainer.offline.urls")),
    path("exam/", include("trainer.exams.urls")),
    path("hands/", include("trainer.hands.urls")),
    path("privacy/", include("trainer.privacy.urls")),
    path("accounts/", include("trainer.logins.urls")),
    path("site/", include("trainer.owner.urls")),
    # The admin's own page would check the old password without counting wrong guesses.
    path("admin/password_change/", RedirectView.as_view(pattern_name="password_change")),
    path("admin/", admin.site.urls),
    path("language/", set_language, name="set_language"),
    path("manifest.webmanifest", home_screen.manifest, name="manifest"),
    path("worker.js", home_screen.worker),
    path("offline/", home_screen.offline, name="offline"),
    path("address/", sharing.only_here, name="only_here"),
    path("address/news/", sharing.address_news, name="address_news"),
    path("healthz", healthz, name="healthz"),
]
