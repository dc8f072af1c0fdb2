"""What Windows does differently at the command line, brought about on any system."""

import errno
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from wildshift import cli
from wildshift.errors import WildshiftError
from wildshift.exchange.exporters.files import write_files


def test_piped_output_is_utf_8_whatever_the_code_page(library_path):
    command = [sys.executable, "-m", "wildshift", "show", "Łucznik", "--library", library_path]
    environment = os.environ | {"PYTHONIOENCODING": "cp1252"}
    assert (
        "Łucznik" in subprocess.run(command, env=environment, capture_output=True).stderr.decode()
    )
    command[4] = "Greater earth elemental"
    assert "−2" in subprocess.run(command, env=environment, capture_output=True).stdout.decode()


@pytest.mark.parametrize("number", [errno.EPIPE, errno.EINVAL])
def test_a_closed_pipe_is_no_error(number, tmp_path, monkeypatch):
    def closed(text):
        raise OSError(number, os.strerror(number))

    with (tmp_path / "out").open("w") as out:
        monkeypatch.setattr(sys, "stdout", out)
        monkeypatch.setattr(out, "write", closed)
        assert cli.main(["odds", "dice", "d6", "--library", str(tmp_path / "a.wildshift")]) == 0


def test_import_fills_in_wildcards(tmp_path, library_path, capsys):
    for name in ("Newt", "Toad"):
        (tmp_path / f"{name}.txt").write_text(
            f"{name}: AC 7; HD 1; Att 1 × bite (1d4); ML 7", encoding="utf-8"
        )
    common = ["--json", "--library", str(library_path)]
    assert cli.main(["import", str(tmp_path / "*.txt"), *common]) == 0
    assert [each["name"] for each in json.loads(capsys.readouterr().out)] == ["Newt", "Toad"]
    assert cli.main(["import", str(tmp_path / "*.csv"), *common]) == 2
    assert "*.csv" in capsys.readouterr().err


def test_a_file_that_is_open_elsewhere_is_kept_and_the_cause_is_named(tmp_path, monkeypatch):
    def denied(*_):
        raise PermissionError(errno.EACCES, "Access is denied")

    target = tmp_path / "odds.pdf"
    target.write_bytes(b"old")
    monkeypatch.setattr(Path, "replace", denied)
    with pytest.raises(WildshiftError, match="open in another program"):
        write_files({target: b"new"})
    assert target.read_bytes() == b"old"
    assert not list(tmp_path.glob(".*.part"))
