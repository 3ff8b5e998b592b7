from django.urls import path

from trainer.hands import keeping, pages, printing, studying

urlpatterns = [
    path("", pages.index, name="hands"),
    path("save/", keeping.save, name="save_hand"),
    path("sheet/", printing.sheet, name="hands_sheet"),
    path("sheet/choose/", printing.choose, name="hands_to_print"),
    path("export.csv", pages.export, name="export_hands"),
    path("<uuid:hand_id>/", pages.hand, name="saved_hand"),
    path("<uuid:hand_id>/answer/", studying.answer, name="answer_saved"),
    path("<uuid:hand_id>/vary/", studying.vary, name="vary_saved"),
    path("<uuid:hand_id>/similar/", studying.similar, name="similar_to_saved"),
    path("<uuid:hand_id>/sheet/", printing.one, name="saved_sheet"),
    path("<uuid:hand_id>/delete/", pages.delete, name="delete_saved"),
]
