from django.urls import path

from trainer.exams import building, desk, mocks, offline, room

urlpatterns = [
    path("", room.room, name="exam"),
    path("build/", building.build, name="exam_build"),
    path("offline/", offline.desk_offline, name="exam_offline"),
    path("mocks/<slug:league>/", mocks.mock, name="mock"),
    path("papers/<uuid:paper_id>/", room.paper, name="paper"),
    path("papers/<uuid:paper_id>/print/", room.sheet, name="paper_sheet"),
    path("papers/<uuid:paper_id>/key/", room.sheet, {"is_key": True}, name="paper_key"),
    path("sittings/<uuid:round_id>/changes/", desk.changes, name="sitting_changes"),
]
