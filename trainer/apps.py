from django.apps import AppConfig
from django.core.signals import request_finished

from trainer.hosting.write_ahead_log import checkpoint_if_due


class TrainerConfig(AppConfig):
    name = "trainer"

    def ready(self) -> None:
        request_finished.connect(checkpoint_if_due)
