from django.urls import path

from trainer.reference import views

urlpatterns = [
    path("hand/", views.hand, name="hand"),
]
