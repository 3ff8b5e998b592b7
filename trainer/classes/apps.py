from django.apps import AppConfig


class ClassesConfig(AppConfig):
    name = "trainer.classes"

    def ready(self) -> None:
        from django.db.models.signals import post_save, pre_delete

        from trainer.accounts.signals import (
            clearing_away,
            finding_places,
            guest_joined,
            password_changed,
            user_withdrawn,
        )
        from trainer.classes import assigning, due, ending, footnotes, results, roster
        from trainer.classes.models import Membership
        from trainer.practice.footnotes import finding_footnotes
        from trainer.practice.recording import answers_recorded
        from trainer.practice.reminders import reminding

        guest_joined.connect(roster.adopt_memberships)
        finding_places.connect(roster.places_of)
        password_changed.connect(roster.hand_over)
        user_withdrawn.connect(roster.leave_classes)
        clearing_away.connect(ending.clear_away)
        pre_delete.connect(assigning.vacate_seat, sender=Membership)
        post_save.connect(assigning.resume_seat, sender=Membership)
        answers_recorded.connect(results.update_mark_sheet)
        reminding.connect(due.remind)
        finding_footnotes.connect(footnotes.footnotes)
