from django.apps import AppConfig


class LiveConfig(AppConfig):
    name = "trainer.live"

    def ready(self) -> None:
        from trainer.accounts.signals import guest_joined
        from trainer.classes.signals import class_closed, finding_live_round, seats_merged
        from trainer.live import owners

        guest_joined.connect(owners.adopt_players)
        seats_merged.connect(owners.merge_players)
        finding_live_round.connect(owners.round_under_way)
        class_closed.connect(owners.end_rounds)
