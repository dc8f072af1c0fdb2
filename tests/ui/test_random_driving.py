"""A short run of the random driver. CONTRIBUTING.md says how to make a long one."""

import subprocess
import sys
from pathlib import Path

DRIVE = Path(__file__).parent.parent / "random_driving/drive.py"


def test_a_hundred_random_steps_meet_no_fault():
    command = [sys.executable, "-X", "utf8", DRIVE, "--seed", "1", "--steps", "100", "--verbose"]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert run.returncode == 0, run.stdout + run.stderr
    assert "100 steps, 0 faults" in run.stdout
