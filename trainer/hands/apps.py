from django.apps import AppConfig


class HandsConfig(AppConfig):
    name = "trainer.hands"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.hands.saving import adopt_hands

        guest_joined.connect(adopt_hands)
