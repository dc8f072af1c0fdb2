"""Keeps a randomly driven app in one folder, with small forecasts and repeatable ids."""

import json
import os
import random
import sys
import uuid
from contextlib import chdir, contextmanager
from pathlib import Path

FORBIDDEN = {"socket.connect", "subprocess.Popen", "os.exec", "os.system", "os.startfile"}
PATH_ARGUMENTS = {"os.mkdir": 1, "os.remove": 1, "os.rename": 2, "os.rmdir": 1}
"""Python's audit events that change files, and how many of their arguments are paths."""
SCREEN = {"screens": [{"name": "Laptop", "width": 1366, "height": 768}]}


@contextmanager
def confined_to(scratch, seed):
    (scratch / "screen.json").write_text(json.dumps(SCREEN), encoding="utf-8")
    os.environ["QT_QPA_PLATFORM"] = "offscreen:configfile=screen.json"
    os.environ.pop("WILDSHIFT_LIBRARY", None)
    for name in ("HOME", "USERPROFILE", "WILDSHIFT_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"):
        os.environ[name] = str(scratch)
    ids = random.Random(seed)
    uuid.uuid4 = lambda: uuid.UUID(int=ids.getrandbits(128), version=4)
    _shrink_forecasts()
    _print_nothing()
    guard = FileGuard(scratch)
    sys.addaudithook(guard.check)
    with chdir(scratch):
        try:
            yield
        finally:
            guard.is_on = False


class FileGuard:
    """Refuses to write outside the scratch folder, wherever a mistyped path may lead."""

    def __init__(self, scratch):
        self.scratch, self.is_on = scratch, True

    def check(self, event, arguments):
        if not self.is_on:
            return
        if event in FORBIDDEN:
            raise AssertionError(f"The app tried {event}")
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            self._refuse_outside(arguments[0])
        for path in arguments[: PATH_ARGUMENTS.get(event, 0)]:
            self._refuse_outside(path)

    def _refuse_outside(self, path):
        if not isinstance(path, int):
            place = Path(os.path.abspath(os.fsdecode(path)))  # noqa: PTH100 (never raises)
            if not place.is_relative_to(self.scratch):
                raise PermissionError(13, "Permission denied", str(path))


def _shrink_forecasts():
    from wildshift.forecast import speed, worker_pool

    speed.affordable = lambda fights: max(10, fights // 200)
    worker_pool.MOST_WORKERS = 1

    from wildshift.ui.editors.encounter.forecast_view import FIGHTS

    fewest = min(FIGHTS)
    FIGHTS.clear()
    FIGHTS.update({count: f"{count} fights" for count in (fewest, 2 * fewest)})


def _print_nothing():
    """The pages are laid out, but the system is never asked for a printer."""
    from wildshift.ui.print.print_dialog import PrintDialog

    def lay_out(dialog):
        dialog.paged()
        dialog.accept()

    PrintDialog.carry_out = lay_out
