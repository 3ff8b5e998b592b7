from trainer.classes.urls import assignments, people, results

urlpatterns = [*people.urlpatterns, *assignments.urlpatterns, *results.urlpatterns]
