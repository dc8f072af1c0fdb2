"""Set up Wildshift in `.venv` from the lock file, then run it. Needs only Python 3.11 or later.

python packaging/run.py              open the window
python packaging/run.py roll hero    run any `wildshift` command
python packaging/run.py test         run the tests; further arguments go to pytest
python packaging/run.py lint         check style, types and imports
python packaging/run.py check        lint, and run the quick tests
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path

from compile_kernel import compile_kernel

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
STAMP = ENVIRONMENT / "installed-from"
LOCK = ROOT / "requirements.lock"
LINTERS = (["ruff", "check"], ["ruff", "format", "--check"], ["mypy"], ["lint-imports"])
QUICK_TESTS = [
    "tests/dice",
    "tests/rules",
    "tests/kernel",
    "tests/tracker/test_saving.py",
    "tests/exchange/test_creature_fields.py",
    "tests/ui/editors/test_creature_fields.py",
    "tests/ui/test_every_kind.py",
    "tests/ui/test_manual_links.py",
]
"""The rules, and the tests that say what a new switch, kind or field still lacks."""


def step(advice: str, *command: object) -> None:
    """Run one set-up command, keeping standard output clear for the app's own."""
    if subprocess.run([str(part) for part in command], stdout=sys.stderr).returncode:
        sys.exit(f"Setting up failed. {advice}")


def set_up() -> None:
    """Install the packages, and compile the fight kernel if it has been edited since."""
    install_packages()
    compile_kernel(str(PYTHON), retry=False)


def install_packages() -> None:
    """Install into `.venv`, unless it already holds this lock file and this checkout."""
    recipe = LOCK.read_bytes() + (ROOT / "pyproject.toml").read_bytes() + os.fsencode(ROOT)
    wanted = hashlib.sha256(recipe).hexdigest()
    if PYTHON.exists() and STAMP.exists() and STAMP.read_text() == wanted:
        return
    print("Setting up Wildshift. This happens once and takes a few minutes.", file=sys.stderr)
    no_venv = "On Debian or Ubuntu, run: sudo apt install python3-venv"
    step(no_venv, sys.executable, "-m", "venv", ENVIRONMENT)
    no_packages = "The first run downloads packages, so check the connection and try again."
    install = (PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check")
    step(no_packages, *install, "--requirement", LOCK)
    step(no_packages, *install, "--no-deps", "--editable", ROOT)
    STAMP.write_text(wanted)


def lint() -> int:
    """Runs every linter, so that one run shows all that is wrong."""
    statuses = [
        subprocess.call([str(PYTHON.parent / tool), *words], cwd=ROOT) for tool, *words in LINTERS
    ]
    return 1 if any(statuses) else 0


def test(arguments: list[str]) -> int:
    # pytest-qt loads Qt before any test does, and would hide the advice on a missing library.
    missing_libraries = subprocess.call([str(PYTHON), "-m", "wildshift.ui.preflight"])
    return missing_libraries or subprocess.call([str(PYTHON), "-m", "pytest", *arguments], cwd=ROOT)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036 - the one file that an older Python will run
        sys.exit("Wildshift needs Python 3.11 or later.")
    arguments = sys.argv[1:]
    if arguments == ["lint"]:
        install_packages()
        return lint()
    if arguments == ["check"]:
        install_packages()  # An edited kernel is tested as plain Python, which saves compiling it.
        return lint() or test(["--quiet", "--numprocesses=auto", *QUICK_TESTS])
    set_up()
    if arguments[:1] == ["test"]:
        return test(arguments[1:])
    return subprocess.call([str(PYTHON), "-m", "wildshift", *arguments])


if __name__ == "__main__":
    sys.exit(main())
