from django.urls import path

from trainer.owner import claim_pages, downloads, pages, sharing

urlpatterns = [
    path("", pages.site, name="site"),
    path("gates/", pages.gates, name="site_gates"),
    path("share/", sharing.share, name="site_share"),
    path("share/stop/", sharing.stop, name="site_stop_sharing"),
    path("calibration/", pages.calibration, name="site_calibration"),
    path("backup/", downloads.new, name="site_backup"),
    path("backups/<str:name>", downloads.daily, name="site_daily_backup"),
    path("claim/<str:token>/", claim_pages.claim, name="site_claim"),
    path("claim/<str:token>/signup/", claim_pages.sign_up, name="site_claim_signup"),
]
