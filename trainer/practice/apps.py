from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "trainer.practice"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.practice.recording import adopt_history

        guest_joined.connect(adopt_history)
