from django.urls import path

from trainer.evenings import giving, laying_out

_ONE = "classes/evenings/<uuid:evening_id>"

urlpatterns = [
    path("classes/<uuid:class_id>/evenings/", laying_out.course, name="evenings"),
    path("classes/<uuid:class_id>/evenings/remove/", laying_out.remove, name="evenings_remove"),
    path(f"{_ONE}/", giving.page, name="evening"),
    path(f"{_ONE}/live/<int:place>/", giving.live, name="evening_live"),
    path(f"{_ONE}/tiles/", giving.tiles, name="evening_tiles"),
    path(f"{_ONE}/tiles/key/", giving.tiles, {"is_key": True}, name="evening_key"),
    path(f"{_ONE}/handout/", giving.handout, name="evening_handout"),
]
