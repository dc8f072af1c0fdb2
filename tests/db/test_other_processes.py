import json
import subprocess
import sys

import killed_writer
from library_faults import contents

COMMAND = [sys.executable, "-c", "import sys, wildshift.cli; sys.exit(wildshift.cli.main())"]
KILLS = 100 if sys.platform == "linux" else 10
"""Only Linux forks each writer. Elsewhere, each takes a second or more to start."""


def test_a_writer_killed_many_times_leaves_the_old_state_or_the_new(library_path):
    command = [sys.executable, killed_writer.__file__, library_path, str(KILLS)]
    kills = json.loads(subprocess.check_output(command))
    assert len(kills) == KILLS
    for kill in kills:
        assert kill["held"] in ([kill["finished"]], [kill["finished"] + 1])
    assert kills[-1]["finished"] >= KILLS


def test_commands_that_create_and_fill_one_library_at_once_lose_nothing(library_path):
    command = [*COMMAND, "roll", "sand-star", "--count", "20", "--save", "--json"]
    running = [subprocess.Popen(command, stdout=subprocess.PIPE) for _ in range(3)]
    saved = {sheet["id"] for each in running for sheet in json.loads(each.communicate()[0])}
    assert [each.returncode for each in running] == [0, 0, 0]
    assert len(saved) == 60
    assert saved <= contents(library_path).keys()
