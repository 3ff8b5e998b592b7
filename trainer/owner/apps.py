from django.apps import AppConfig


class OwnerConfig(AppConfig):
    name = "trainer.owner"

    def ready(self) -> None:
        from django.db.models.signals import post_save

        from trainer.accounts.models import User
        from trainer.owner.claiming import spend_link

        post_save.connect(spend_link, sender=User)
