from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "trainer.games"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.games.keeping import adopt_games

        guest_joined.connect(adopt_games)
