"""The final check of a course, which a certificate reports."""

from trainer.teaching.path.passing import CHECK_PERCENT
from trainer.teaching.sources.drill import WholeHands


class FinalCheck(WholeHands):
    """Whole hands as they come at a real table, where dora are shown by their indicators."""

    kind, length, pass_percent, shows_indicators = "final check", 20, CHECK_PERCENT, True
