"""One spelling for the signs that keyboards write in several forms."""

import unicodedata


def fold_forms(text: str) -> str:
    """The text with full-width, half-width and circled signs in their plain forms: NFKC."""
    return unicodedata.normalize("NFKC", text)
