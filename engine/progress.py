"""How long work reports to its caller."""

from collections.abc import Callable

Progress = Callable[[str, float], None]
"""Called with the name of a stage and the fraction of it done. Raise `Cancelled` in it to stop."""

Warn = Callable[[str], None]
"""Called with one line about a fault that the work survived."""


def no_progress(stage: str, fraction: float) -> None:
    """The callback of a caller that does not watch."""
