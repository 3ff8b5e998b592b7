from django.apps import AppConfig


class OfflineConfig(AppConfig):
    name = "trainer.offline"

    def ready(self) -> None:
        from django.contrib.auth import user_logged_in, user_logged_out

        from trainer.accounts.signals import guest_joined
        from trainer.offline.owners import adopt_packs, lock_pack

        guest_joined.connect(adopt_packs)
        user_logged_in.connect(lock_pack)
        user_logged_out.connect(lock_pack)
