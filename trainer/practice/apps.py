from django.apps import AppConfig


class PracticeConfig(AppConfig):
    name = "trainer.practice"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.practice import example_mode  # noqa: F401  (defining a mode adds it)
        from trainer.practice.example_ways import carry_test_hints
        from trainer.practice.recording import adopt_history

        guest_joined.connect(carry_test_hints)  # while the answers are still the guest's
        guest_joined.connect(adopt_history)
