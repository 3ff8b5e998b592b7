"""The titles of evenings, and what a teacher does in each part of one."""

from django.utils.translation import gettext_lazy as _

from trainer.teaching.path.evenings import Doing

EVENING_TITLES = {
    "one_evening": _("Score a whole hand, and play"),
    "whole_hand": _("Score a whole hand"),
    "real_hands": _("The hands that you meet at a table"),
    "more_yaku": _("More yaku"),
    "counting_fu": _("Counting fu"),
    "keeping_score": _("Keeping score"),
    "game": _("A real game"),
}
COURSE_LENGTHS = {1: _("One evening"), 3: _("Three evenings"), 6: _("Six evenings")}
ACTIVITY_NAMES = {
    Doing.WELCOME: _("Everyone joins the class"),
    Doing.WARM_UP: _("Warm-up"),
    Doing.SLIDES: _("Slides"),
    Doing.LIVE: _("Live round"),
    Doing.BREAK: _("Break"),
    Doing.TILES: _("Real tiles"),
    Doing.GAME: _("A real game"),
    Doing.REVIEW: _("Look back at the hands"),
    Doing.HOMEWORK: _("Handout and homework"),
}
ACTIVITY_ADVICE = {
    Doing.WELCOME: _("Show the code. Each student opens it on their own phone."),
    Doing.WARM_UP: _("Ask a few questions from the last evening."),
    Doing.SLIDES: "",
    Doing.LIVE: _("Ask one or two questions on each step. Students answer on their phones."),
    Doing.BREAK: "",
    Doing.TILES: _(
        "In pairs, one student lays out a hand from the sheet. "
        "The other scores it and says who pays."
    ),
    Doing.GAME: _(
        "Start a game for each table. One player there joins it and keeps the score. "
        "Ask the winners to enter their tiles."
    ),
    Doing.REVIEW: _("Show the hands that were won, or let the whole room score them."),
    Doing.HOMEWORK: _("Give out the handout. The homework is on each student’s phone."),
}
