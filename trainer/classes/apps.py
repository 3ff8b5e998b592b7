from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "trainer.classes"

    def ready(self) -> None:
        from django.db.models.signals import post_save, pre_delete

        from trainer.accounts.signals import clearing_away, guest_joined, user_withdrawn
        from trainer.classes import ending
        from trainer.classes.assignments import assigning
        from trainer.classes.marks import results
        from trainer.classes.models import Membership
        from trainer.classes.people import roster
        from trainer.rounds.recording import answers_recorded

        guest_joined.connect(roster.adopt_memberships)
        user_withdrawn.connect(roster.leave_classes)
        clearing_away.connect(ending.clear_away)
        pre_delete.connect(assigning.vacate_seat, sender=Membership)
        post_save.connect(assigning.resume_seat, sender=Membership)
        answers_recorded.connect(results.update_mark_sheet)
