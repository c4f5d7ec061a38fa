"""What Ritz raises."""


class RitzError(Exception):
    """Ritz could not do what was asked. The message is its own sentence."""

    __module__ = "ritz"


class BadInputError(RitzError, ValueError):
    """A fault that the caller can mend: a malformed table, an unknown name, an option out of range."""

    __module__ = "ritz"
