"""Build the Windows installer on Debian, install it under Wine, use it, and run the tests there.

Wine is not Windows: docs/installing.md says what this can and can't show.
"""

import argparse
import tempfile
from pathlib import Path

from driving.commands import use_commands
from driving.desktop import Desktop, Failure, new_desktop
from wine import building, command_checks, installing, window_checks
from wine.installed import InstalledApp
from wine.prefix import Wine
from wine.window import Window
from wine.windows_python import from_conda_forge
from wine.work_folder import WorkFolder, empty, timed


def use_app(work: WorkFolder, wine: Wine, desktop: Desktop, installer: Path) -> None:
    app = InstalledApp(wine)
    window = Window(app, desktop, empty(work.folder / "screens"))
    installing.install(app, installer)
    with app.logging_no_errors():
        command_checks.roll_as_on_linux(app)
        command_checks.forecast_as_on_linux(app)
        use_commands(app)
        command_checks.use_files(app)
        command_checks.use_pipes(app)
        hero = window_checks.first_visit(window)
        window_checks.double_clicks(window, hero)
        installing.refuse_while_open(app, installer)
        window.quit()
        installing.upgrade(app, installer, hero)
        installing.uninstall(app)


def run_tests(work: WorkFolder, wine: Wine, paths: list[str]) -> None:
    poppler = work.folder / "poppler"  # The tests read PDFs back with it.
    work.once("poppler", "", lambda: from_conda_forge(poppler, "poppler"))
    settings = building.libraries_of(work.python, poppler)
    words = ("-m", "pytest", "--quiet", "-rfEs", *paths)
    with wine.start(
        work.python / "python.exe", *words, cwd=work.source, settings=settings
    ) as tests:
        for line in tests.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if tests.returncode:
        raise Failure("The tests failed under Wine.")


def check(work: WorkFolder, options: argparse.Namespace) -> None:
    source_digest = work.copy_source()
    with new_desktop() as desktop:
        wine = Wine(work.prefix, desktop.display)
        building.set_up(work, wine)
        with wine.running():
            building.add_kernel(work, wine)
            if options.only != "tests":
                installer = building.build_installer(work, wine, source_digest)
                with timed("using it"):
                    use_app(work, wine, desktop, installer)
            if options.only != "app":
                with timed("tests"):
                    run_tests(work, wine, options.tests)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    about = "keep the work here, with the installer and screens, so that a rerun can reuse it"
    parser.add_argument("--work", type=Path, metavar="FOLDER", help=about)
    parser.add_argument("--only", choices=("app", "tests"), help="leave out the other half")
    parser.add_argument("tests", nargs="*", metavar="TEST", help="which tests; all if left out")
    options = parser.parse_args()
    building.check_tools()
    with tempfile.TemporaryDirectory() as name, timed("all"):
        folder = (options.work or Path(name)).resolve()
        folder.mkdir(parents=True, exist_ok=True)
        check(WorkFolder(folder), options)


if __name__ == "__main__":
    main()
