"""Failures that a user can act on. Any other exception is a bug."""


class StepwellError(Exception):
    """Its message names the cause and says what to do."""


class BadInput(StepwellError):
    """The input cannot be used as it is."""


class TooLarge(BadInput):
    """The input is over one of the limits in `stepwell.limits`."""


class UnsupportedFile(BadInput):
    """The file is of a kind that Stepwell does not read."""


class NotSignedIn(StepwellError):
    """There is no valid login, or the password is wrong."""


class Forbidden(StepwellError):
    """The caller is known, but may not do this."""


class NotFound(StepwellError):
    """It does not exist, or it belongs to another student."""


class Conflict(StepwellError):
    """The request is sound, but does not fit the present state."""


class StaleSave(Conflict):
    """A save started from a copy that has since changed. `stored` is the present one, as JSON."""

    def __init__(self, message: str, stored: object, version: str) -> None:
        super().__init__(message)
        self.stored, self.version = stored, version


class Unavailable(StepwellError):
    """Something that Stepwell depends on is missing or failing."""


class DiskFull(Unavailable):
    """Nothing can be saved, but what is stored can still be read."""


class TryLater(StepwellError):
    """The same request may succeed after `retry_after` seconds."""

    def __init__(self, message: str, retry_after: float = 1) -> None:
        super().__init__(message)
        self.retry_after = retry_after


class RateLimited(TryLater):
    """This caller has used up their share."""


class Busy(TryLater):
    """The server has no room for anyone just now."""
