from django.contrib.auth.views import LogoutView
from django.urls import path

from trainer.logins import resetting, views

urlpatterns = [
    path("", views.settings, name="settings"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("is-this-you/", views.claim_guest, name="claim_guest"),
    path("hand-on/", views.hand_on, name="hand_on"),
    path("password/", views.ChangePassword.as_view(), name="password_change"),
    path("email/", views.change_email, name="email_change"),
    path("reset/", resetting.AskForLink.as_view(), name="password_reset"),
    path(
        "reset/<uidb64>/<token>/", resetting.ChoosePassword.as_view(), name="password_reset_confirm"
    ),
    path("delete/", views.delete, name="delete_account"),
]
