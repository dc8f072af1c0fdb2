"""The callback that long jobs use to report progress."""

from collections.abc import Callable

Progress = Callable[[float], object]
"""Called very often with the share done, from 0 to 1. It may raise to cancel the job."""


def no_progress(share: float) -> None:
    """For a job that nobody is watching."""


def part_of(progress: Progress, start: float, end: float) -> Progress:
    """For one part of a job, which takes it from the share `start` to the share `end`."""
    return lambda share: progress(start + share * (end - start))
