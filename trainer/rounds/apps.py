from django.apps import AppConfig


class RoundsConfig(AppConfig):
    name = "trainer.rounds"
    label = "practice"  # the name of its tables and migrations in every release
    verbose_name = "Practice"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.rounds.examples import carry_test_hints
        from trainer.rounds.recording import adopt_history

        guest_joined.connect(carry_test_hints)  # while the answers are still the guest's
        guest_joined.connect(adopt_history)
