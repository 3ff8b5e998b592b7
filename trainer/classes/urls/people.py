from django.urls import path
from django.views.generic import RedirectView

urlpatterns = [path("classes/", RedirectView.as_view(url="/"), name="classes")]
