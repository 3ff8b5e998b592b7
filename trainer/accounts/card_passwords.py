"""The hash of a login card's password.

Stretching makes up for how guessable a chosen password is. A card's has 58 random bits, so it
needs little, and a whole class can log in at once. Nothing that a person chose may be hashed here.
"""

from django.contrib.auth.hashers import PBKDF2PasswordHasher

_HASHER = PBKDF2PasswordHasher()
_ITERATIONS = 1000  # also what tells a card's stored hash from any other


def encode(password: str, salt: str) -> str:
    return _HASHER.encode(password, salt, _ITERATIONS)


def is_card_hash(encoded: str) -> bool:
    return encoded.startswith(f"{_HASHER.algorithm}${_ITERATIONS}$")


def verify(password: str, encoded: str) -> bool:
    """Checks a card's password. Django's check would fully stretch it, to store it or to stall."""
    return _HASHER.verify(password, encoded)
