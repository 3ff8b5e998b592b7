from django.urls import include, path

urlpatterns = [
    path("", include(f"trainer.classes.{feature}.urls"))
    for feature in ("people", "assignments", "course", "marks", "showing", "school")
]
