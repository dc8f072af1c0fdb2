import json
import shlex

import pytest

from library_faults import RUINS, contents, damage_entry
from wildshift.cli import entries, main
from wildshift.user_files.error_log import log_path


def test_backup_and_restore(library_path, tmp_path, capsys):
    assert main(["backup", str(tmp_path), "--json"]) == 0
    backup, before = json.loads(capsys.readouterr().out)["backup"], contents(library_path)
    assert main(["roll", "hero", "--save"]) == 0
    assert main(["restore", backup]) == 0
    assert contents(library_path) == before
    assert "before-restore" in capsys.readouterr().out
    assert main(["restore", str(tmp_path / "nothing")]) == 2
    assert "there is no such file" in capsys.readouterr().err
    assert main(["check"]) == 0


@pytest.mark.parametrize(("ruin", "cause"), [*RUINS, (lambda path: path.write_text(""), "emptied")])
def test_an_unusable_library_is_met_with_the_command_that_mends_it(
    library_path, capsys, ruin, cause
):
    main(["roll", "hero", "--save"])
    before = contents(library_path)
    ruin(library_path)
    assert main(["check"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert main(shlex.split(line.partition("run: wildshift")[2])) == 0
    assert contents(library_path) == before


def test_check_names_a_damaged_entry_and_the_rest_works(library_path, capsys):
    contents(library_path)
    damage_entry(library_path, "Brother Odo")
    for command in (["check"], ["show", "Brother Odo"]):
        assert main(command) == 2
        assert '"Brother Odo" is set aside' in capsys.readouterr().err
    assert main(["show", "Aggro the Axe"]) == main(["list"]) == 0
    assert "are set aside" in capsys.readouterr().out


def test_an_unexpected_error_is_one_line_and_is_logged(monkeypatch, capsys):
    monkeypatch.setattr(entries, "columns", lambda rows: 1 / 0)
    assert main(["list"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert str(log_path()) in line
    assert "ZeroDivisionError" in log_path().read_text(encoding="utf-8")
