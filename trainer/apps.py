from django.apps import AppConfig
from django.core.signals import request_finished
from django.db.backends.signals import connection_created

from trainer.hosting.data_folder import make_private_database
from trainer.hosting.write_ahead_log import checkpoint_if_due


class TrainerConfig(AppConfig):
    name = "trainer"

    def ready(self) -> None:
        connection_created.connect(make_private_database)
        request_finished.connect(checkpoint_if_due)
