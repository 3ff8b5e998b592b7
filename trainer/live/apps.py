from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "trainer.live"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.live import owners

        guest_joined.connect(owners.adopt_players)
