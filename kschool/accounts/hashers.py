"""Passwords are hashed at a cost that lets a whole class sign in at once."""

import threading

from django.contrib.auth.hashers import Argon2PasswordHasher

_at_once = threading.BoundedSemaphore(2)
"""More hashes at once would be no faster, and each takes its own memory."""


class Argon2(Argon2PasswordHasher):
    """Argon2id with the parameters that OWASP recommends."""

    memory_cost = 19 * 1024
    time_cost = 2
    parallelism = 1

    def encode(self, password: str, salt: str) -> str:
        with _at_once:
            return super().encode(password, salt)

    def verify(self, password: str, encoded: str) -> bool:
        with _at_once:
            return super().verify(password, encoded)
