from django.urls import path

from trainer.practice import attempts, dealing, drills, examples, exams, recap, rounds, trying

urlpatterns = [
    path("practice/", dealing.practice, name="practice"),
    path("practice/drills/", drills.drills, name="drills"),
    path("practice/recap/", recap.recap, name="recap"),
    path("calculator/try/", trying.try_hand, name="try_hand"),
    path("rounds/<uuid:round_id>/", rounds.play, name="round"),
    path("attempts/<uuid:attempt_id>/", attempts.attempt, name="attempt"),
    path("attempts/<uuid:attempt_id>/count/", attempts.count, name="count"),
    path("examples/", examples.index, name="examples"),
    path("examples/<int:number>/", examples.test, name="example_test"),
    path("examples/<int:number>/study/", examples.study, name="example_study"),
    path("examples/<int:number>/work/", examples.work, name="example_work"),
    path("examples/<int:number>/vary/", examples.vary, name="example_vary"),
    path("exam/diagnostic/", exams.diagnostic, name="diagnostic"),
    path("exam/sections/<slug:kind>/", exams.section, name="exam_section"),
    path("exam/sittings/<uuid:round_id>/", exams.sitting, name="sitting"),
    path("exam/sittings/<uuid:round_id>/missed/", exams.drill_missed, name="drill_missed"),
]
