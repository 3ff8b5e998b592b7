from django.apps import AppConfig


class PathConfig(AppConfig):
    name = "trainer.path"

    def ready(self) -> None:
        # This also defines the path's modes, which any command that rebuilds a summary needs.
        from trainer.path.day import review_for
        from trainer.path.onward import next_stop
        from trainer.practice.leading import finding_review, leading_on

        leading_on.connect(next_stop)
        finding_review.connect(review_for)
