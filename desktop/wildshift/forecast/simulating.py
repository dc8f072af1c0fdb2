"""Playing all the fights of a forecast, in this process and in workers.

Each fight's dice depend only on the seed and its number, so it doesn't matter who plays which.
"""

import pickle
import random
import time
from collections.abc import Callable
from concurrent.futures import FIRST_COMPLETED, Executor, Future, wait
from typing import Any, Generic, Protocol, Self, TypeVar

from wildshift.forecast.worker_pool import POOL_FAILURES, default_workers, shared_pool
from wildshift.kernel.random_stream import SEED_BITS
from wildshift.progress import Progress

SLICE_SECONDS = 0.001
"""Compiled code holds the GIL for a whole call, and the window waits for it. So calls are short."""
BATCH_SECONDS = 0.1
"""The most play that a worker is given at once, and so the most that a cancelled job wastes."""
WORTH_SENDING_SECONDS = 0.01
FIRST_PREVIEW_SECONDS = 0.02
PREVIEW_SECONDS = 0.25
MOST_RETRIES = 3
"""After this many dead workers, a job finishes in this process."""


class Addable(Protocol):
    """A tally, to which one from a worker can be added."""

    def add(self, other: Self) -> None: ...


T = TypeVar("T", bound=Addable)
T_co = TypeVar("T_co", bound=Addable, covariant=True)


class Simulation(Protocol[T_co]):
    """Plays fights by their numbers, and keeps a tally of them."""

    @property
    def tally(self) -> T_co: ...

    def play(self, first: int, count: int) -> None: ...


def kernel_seed(seed: int | None) -> int:
    """Any seed, or none, as a number of the size that the kernel takes."""
    return random.Random(seed).getrandbits(SEED_BITS)


class ForecastJob(Generic[T]):
    """One forecast's fights. It plays short slices itself until workers are worth it, and ready."""

    def __init__(
        self,
        start: Callable[[], Simulation[T]],
        fights: int,
        progress: Progress,
        preview: Callable[[T], object] | None,
        workers: int | None,
    ) -> None:
        """`start` must pickle. `preview` is shown the tally at once, and then at intervals."""
        self._start, self._fights = start, fights
        self._progress, self._preview = progress, preview
        self._pool = shared_pool(workers or default_workers())
        self._simulation = start()
        self._unplayed = [range(fights)]
        self._played = 0
        self._timed_fights, self._timed_seconds = 0, 0.0
        self._next_preview = time.perf_counter() + FIRST_PREVIEW_SECONDS
        self._retries = 0

    def run(self) -> T:
        while self._unplayed:
            try:
                executor = self._workers_if_useful()
                if executor:
                    self._play_in_workers(executor)
            except POOL_FAILURES:
                self._retries += 1
                self._pool.stop()
            if self._unplayed:
                self._play_here()
        return self._simulation.tally

    def _workers_if_useful(self) -> Executor | None:
        if self._pool.size == 1 or self._retries > MOST_RETRIES or not self._timed_fights:
            return None
        seconds = (self._fights - self._played) * self._timed_seconds / self._timed_fights
        return self._pool.executor_for(seconds) if seconds > WORTH_SENDING_SECONDS else None

    def _play_here(self) -> None:
        self._report()
        numbers = self._take(min(self._fights_in(SLICE_SECONDS), 1 + 2 * self._timed_fights))
        began = time.perf_counter()
        self._simulation.play(numbers.start, len(numbers))
        seconds = time.perf_counter() - began
        self._played += len(numbers)
        self._timed_fights += len(numbers)
        self._timed_seconds += seconds
        self._pool.seconds_played_alone += seconds

    def _play_in_workers(self, executor: Executor) -> None:
        """If a worker dies, whatever is unfinished goes back among the unplayed."""
        from wildshift.forecast.worker_process import play_batch

        start = pickle.dumps(self._start)
        even_share = (self._fights - self._played) // (2 * self._pool.size) + 1
        size = min(self._fights_in(BATCH_SECONDS), even_share)
        running: dict[Future[Any], range] = {}
        unfinished: set[range] = set()
        try:
            while self._unplayed or running:
                while self._unplayed and len(running) <= self._pool.size:
                    numbers = self._take(size)
                    unfinished.add(numbers)
                    running[executor.submit(play_batch, start, numbers.start, len(numbers))] = (
                        numbers
                    )
                for future in wait(running, FIRST_PREVIEW_SECONDS, FIRST_COMPLETED).done:
                    self._simulation.tally.add(future.result())
                    numbers = running.pop(future)
                    unfinished.remove(numbers)
                    self._played += len(numbers)
                self._report()
        finally:
            self._unplayed += unfinished

    def _take(self, most: int) -> range:
        numbers = self._unplayed.pop()
        if len(numbers) > most:
            self._unplayed.append(numbers[most:])
        return numbers[:most]

    def _fights_in(self, seconds: float) -> int:
        if not self._timed_seconds:
            return 1
        return max(1, int(seconds * self._timed_fights / self._timed_seconds))

    def _report(self) -> None:
        self._progress(self._played / self._fights)
        if self._preview and self._played and time.perf_counter() >= self._next_preview:
            self._preview(self._simulation.tally)
            self._next_preview = time.perf_counter() + PREVIEW_SECONDS
