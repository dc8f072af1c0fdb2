"""The worker processes that long forecasts share."""

import atexit
import os
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import contextmanager
from functools import cache
from types import ModuleType

MOST_WORKERS = 10
"""By default. Each takes about 24 MB, and the app with its workers should stay under 400 MB."""
SECONDS_BEFORE_STARTING = 0.3
"""Workers start once this much play has been done without them, or is in sight."""
POOL_FAILURES = (BrokenExecutor, OSError, NotImplementedError)
"""A worker has died, or this system can't start one."""


class WorkerPool:
    """Processes that start on first need, and again after one of them dies."""

    def __init__(self, size: int) -> None:
        self.size = size
        self.seconds_played_alone = 0.0
        self._lock = threading.Lock()
        self._executor: Executor | None = None
        self._warm_ups: list[Future[None]] = []

    def executor_for(self, seconds_of_play: float) -> Executor | None:
        """None until the workers are wanted and ready. The caller plays on meanwhile."""
        with self._lock:
            wanted = self.seconds_played_alone + seconds_of_play > SECONDS_BEFORE_STARTING
            if self._executor is None and wanted:
                self._start()
            return self._executor if any(each.done() for each in self._warm_ups) else None

    def stop(self) -> None:
        """The next need starts new workers."""
        with self._lock:
            executor, self._executor, self._warm_ups = self._executor, None, []
        if executor:
            executor.shutdown(wait=False)

    def _start(self) -> None:
        import multiprocessing
        from concurrent.futures import ProcessPoolExecutor

        from wildshift.forecast.worker_process import start_worker, warm_up

        # Forking a process that has Qt and threads in it isn't safe.
        context = multiprocessing.get_context("spawn")
        self._executor = ProcessPoolExecutor(self.size, context, start_worker)
        with _main_module_hidden():
            self._warm_ups = [self._executor.submit(warm_up) for _ in range(self.size)]


@contextmanager
def _main_module_hidden() -> Iterator[None]:
    """A new worker would run the main script again, with whatever else that script does."""
    main, sys.modules["__main__"] = sys.modules["__main__"], ModuleType("__main__")
    try:
        yield
    finally:
        sys.modules["__main__"] = main


@cache
def shared_pool(size: int) -> WorkerPool:
    pool = WorkerPool(size)
    atexit.register(pool.stop)
    return pool


def default_workers() -> int:
    """One for each core that this process may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, MOST_WORKERS)
