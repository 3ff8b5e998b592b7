from django.contrib.auth.views import LogoutView
from django.urls import path

from trainer.accounts import views

urlpatterns = [
    path("", views.settings, name="settings"),
    path("signup/", views.sign_up, name="signup"),
    path("login/", views.LogIn.as_view(), name="login"),
    path("logout/", LogoutView.as_view(), name="logout"),
    path("password/", views.ChangePassword.as_view(), name="password_change"),
    path("delete/", views.delete, name="delete_account"),
]
