from django.apps import AppConfig


class ExamsConfig(AppConfig):
    name = "trainer.exams"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.exams.papers import adopt_papers

        guest_joined.connect(adopt_papers)
