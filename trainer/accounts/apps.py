from django.apps import AppConfig


class AccountsConfig(AppConfig):
    name = "trainer.accounts"

    def ready(self) -> None:
        from axes.models import AccessAttempt
        from django.contrib.auth.signals import user_logged_out
        from django.db.models.signals import pre_save

        from trainer.accounts.locks import forget_failed_logins, leave_out_fields
        from trainer.accounts.overtaking import end_adoptions
        from trainer.accounts.signals import user_withdrawn
        from trainer.words import renaming

        renaming.install()
        pre_save.connect(leave_out_fields, sender=AccessAttempt)
        user_withdrawn.connect(forget_failed_logins)
        user_logged_out.connect(end_adoptions)
