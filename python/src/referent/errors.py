"""What can go wrong."""


class ReferentError(Exception):
    """Referent cannot run or cannot be reached. The base of the other errors."""


class OptionError(ReferentError, ValueError):
    """An option has a wrong value, or names a file that cannot be used."""


class DocumentError(ReferentError):
    """One document failed. The resolver is still usable."""

    def __init__(self, cause: str, index: int | None = None) -> None:
        super().__init__(cause, index)
        self.cause = cause
        self.index = index
        """The document's place among those of the call, from 0, if there were several."""

    def __str__(self) -> str:
        return self.cause if self.index is None else f"document {self.index}: {self.cause}"


class ReferentWarning(UserWarning):
    """A result may not be what was meant, as for a text in another language."""
