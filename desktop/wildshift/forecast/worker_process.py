"""What runs in a worker process. It imports little, so that a worker starts quickly."""

import multiprocessing
import os
import pickle
import signal
import threading


def start_worker() -> None:
    """Leave Ctrl+C to the app, and end with it however it ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_the_app, daemon=True).start()


def warm_up() -> None:
    import wildshift.kernel.encounter  # noqa: F401


def play_batch(pickled_start: bytes, first: int, count: int) -> object:
    """Start a simulation, play some of its fights, and return their tally."""
    simulation = pickle.loads(pickled_start)()
    simulation.play(first, count)
    return simulation.tally


def _end_with_the_app() -> None:
    app = multiprocessing.parent_process()
    assert app is not None
    app.join()
    os._exit(0)
