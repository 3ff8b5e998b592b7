from django.urls import path

from trainer.hands import keeping

urlpatterns = [
    path("save/", keeping.save, name="save_hand"),
]
