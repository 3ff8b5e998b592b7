"""What a script says about the pack, on whichever page is open."""

from django.utils.translation import gettext


def pack_words() -> dict[str, str]:
    return {
        "arrived": gettext("Your answers from the pack are now counted. See them."),
        "refused": gettext("Some answers from the pack could not be counted. See them."),
        "offer": gettext("Or go on with your pack."),
    }
