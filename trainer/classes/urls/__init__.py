from trainer.classes.urls import assignments, people, results, showing

urlpatterns = [
    *people.urlpatterns,
    *assignments.urlpatterns,
    *results.urlpatterns,
    *showing.urlpatterns,
]
