"""Sharing a forecast among worker processes."""

import json
import multiprocessing
import subprocess
import sys
import time
from pathlib import Path

import pytest

from makers import CATALOG, ENCOUNTERS, beast, character, lineup, many
from wildshift.forecast import simulating, worker_pool
from wildshift.forecast.adventure import forecast_adventure
from wildshift.forecast.encounter import forecast
from wildshift.forecast.speed import affordable
from wildshift.kernel import COMPILED
from wildshift.workspace.forecasts.lineups import find_playable, route_for

SKIRMISH = lineup(many(3, character(level=4)), many(5, beast("gnoll")), "feats-and-mishaps")
FIGHTS = affordable(5_000)


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


@pytest.fixture
def pool(monkeypatch):
    """Three workers that are ready, and are sent every job."""
    monkeypatch.setattr(simulating, "WORTH_SENDING_SECONDS", 0)
    others = set(multiprocessing.active_children())
    made, alone = worker_pool.WorkerPool(3), worker_pool.WorkerPool(1)
    monkeypatch.setattr(simulating, "shared_pool", lambda size: made if size == 3 else alone)
    wait_until(lambda: made.executor_for(60))
    made.processes = lambda: list(set(multiprocessing.active_children()) - others)
    yield made
    made.stop()


def test_the_figures_do_not_depend_on_how_the_work_is_divided(pool):
    assert forecast(SKIRMISH, FIGHTS, 1, workers=3) == forecast(SKIRMISH, FIGHTS, 1, workers=1)
    assert len(pool.processes()) == 3


def test_nor_do_those_of_supers_or_of_an_adventure(pool, workspace):
    villains = [CATALOG.find_document(f"villain/{name}") for name in ("furor", "striker")]
    conflict = lineup(*villains, crowd=(200, 0))
    assert forecast(conflict, 500, 1, workers=3) == forecast(conflict, 500, 1, workers=1)
    route = route_for(workspace, find_playable(workspace, "The new abbot of Wick"))
    shared, alone = (forecast_adventure(route, 300, 1, workers=n) for n in (3, 1))
    assert shared == alone


@pytest.mark.parametrize("deaths", [1, 1_000])
def test_a_dead_worker_costs_a_retry_and_nothing_else(pool, deaths):
    """If they keep dying, the job finishes without them."""
    killed = set()

    def kill_a_worker(share):
        for process in pool.processes()[:1] if len(killed) < deaths else ():
            process.kill()
            killed.add(process.pid)

    result = forecast(SKIRMISH, FIGHTS, 1, kill_a_worker, workers=3)
    assert killed
    assert result == forecast(SKIRMISH, FIGHTS, 1, workers=1)
    assert result == forecast(SKIRMISH, FIGHTS, 1, workers=3)


def test_a_system_that_cannot_start_workers_still_forecasts(monkeypatch):
    def refuse(*arguments):
        raise OSError("no shared memory")

    monkeypatch.setattr("concurrent.futures.ProcessPoolExecutor", refuse)
    monkeypatch.setattr(simulating, "shared_pool", worker_pool.WorkerPool)
    monkeypatch.setattr(worker_pool, "SECONDS_BEFORE_STARTING", 0)
    assert forecast(SKIRMISH, FIGHTS, 1, workers=2) == forecast(SKIRMISH, FIGHTS, 1, workers=1)


def test_workers_start_only_once_enough_play_is_in_sight():
    before, idle = set(multiprocessing.active_children()), worker_pool.WorkerPool(2)
    assert idle.executor_for(0.1) is None
    assert set(multiprocessing.active_children()) <= before


def test_first_figures_come_before_the_last_and_are_refined(monkeypatch):
    for name in ("FIRST_PREVIEW_SECONDS", "PREVIEW_SECONDS"):
        monkeypatch.setattr(simulating, name, 0)
    previews = []
    result = forecast(SKIRMISH, FIGHTS, 1, preview=previews.append, workers=1)
    counts = [each.fights for each in previews]
    assert counts == sorted(set(counts))
    assert (counts[0], result.fights) == (1, FIGHTS)
    assert previews[-1] == forecast(SKIRMISH, counts[-1], 1, workers=1)


def children_of(pid):
    lists = Path(f"/proc/{pid}/task").glob("*/children")
    return [child for each in lists for child in each.read_text().split()]


def is_running(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[0] != "Z"
    except OSError:
        return False


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_workers_end_with_an_app_that_is_killed():
    words = ["forecast", ENCOUNTERS / "cowled-stranger.toml", "--fights=10000000", "--workers=2"]
    with subprocess.Popen([sys.executable, "-m", "wildshift", *words]) as app:
        try:
            wait_until(lambda: len(children_of(app.pid)) == 3)  # One looks after semaphores.
            children = children_of(app.pid)
        finally:
            app.kill()
    wait_until(lambda: not any(map(is_running, children)))
    assert not any(map(is_running, children))


def test_workers_do_not_run_a_script_that_calls_the_command_line(tmp_path):
    words = ["forecast", str(ENCOUNTERS / "cowled-stranger.toml"), "--workers=2", "--json"]
    words.append(f"--fights={60_000 if COMPILED else 3_000}")
    script = tmp_path / "script.py"
    script.write_text(f"from wildshift.cli import main\nmain({words!r})\n")
    ran = subprocess.run([sys.executable, script], capture_output=True, text=True, check=True)
    assert (json.loads(ran.stdout)["compiled"], ran.stderr) == (COMPILED, "")
