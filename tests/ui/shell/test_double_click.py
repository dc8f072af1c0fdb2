"""Opening a library by a double click."""

import os
import subprocess
import sys
import time

import pytest

from wildshift.cli import main
from wildshift.ui import double_click
from wildshift.ui.double_click import NoteReader, hand_over
from wildshift.user_files.location import data_folder
from wildshift.workspace import Workspace


@pytest.fixture
def other(tmp_path):
    path = tmp_path / "Łódź campaign.wildshift"
    with Workspace(path):
        return path


@pytest.fixture
def listening(gm):
    reader = NoteReader(gm.windows)
    reader.opened.connect(gm.windows.bring_up)
    yield gm
    reader.stop()


def test_a_second_process_hands_its_library_to_the_open_window(listening, other):
    patient = "from wildshift.ui import double_click; double_click.PATIENCE = 60"
    program = f"{patient}; import sys; from wildshift.cli import main; sys.exit(main())"
    process = subprocess.Popen([sys.executable, "-c", program, other.name], cwd=other.parent)
    try:
        listening.qtbot.waitUntil(lambda: process.poll() is not None)
    finally:
        process.kill()
    assert process.returncode == 0
    assert listening.windows.window.context.library.path == other


def test_with_no_window_open_nothing_is_handed_over(gm, other):
    assert not hand_over(other)
    assert not list(data_folder().glob("*.open"))


def test_a_window_that_does_not_answer_is_left_alone(listening, other, monkeypatch):
    monkeypatch.setattr(double_click, "PATIENCE", 0)
    assert not hand_over(other)
    assert not list(data_folder().glob("*.open"))


def test_a_note_left_long_ago_is_thrown_away(listening, other):
    note = data_folder() / "old.open"
    note.write_bytes(os.fsencode(other))
    os.utime(note, (time.time() - 3_600,) * 2)
    listening.qtbot.waitUntil(lambda: not note.exists())
    assert listening.windows.window.context.library.path == listening.path


def test_a_missing_file_is_named_and_not_made(tmp_path, capsys):
    missing = tmp_path / "typo.wildshift"
    assert main([str(missing)]) == 2
    assert f"There is no library at {missing}." in capsys.readouterr().err
    assert not missing.exists()
