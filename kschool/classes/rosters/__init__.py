"""A roster lists students: `tables` reads the file, `entries` finds them in it, and `changes` applies them."""


class BadRoster(Exception):
    """Its text names the cause, and the way out."""
