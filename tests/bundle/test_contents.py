import ast
from importlib import metadata

import msgspec
import pytest

from bundle import contents, notices
from bundle.layout import ROOT


def imported_by_the_app():
    for package in contents.PACKAGES:
        for path in package.rglob("*.py"):
            for node in ast.walk(ast.parse(path.read_bytes())):
                if isinstance(node, ast.Import):
                    yield from (alias.name for alias in node.names)
                elif isinstance(node, ast.ImportFrom):
                    yield from (f"{node.module}.{alias.name}" for alias in node.names)


def test_nothing_that_the_app_imports_is_left_out():
    excluded = tuple(f"{name}." for name in contents.excluded_modules())
    assert {"pytest.", "readline.", "PySide6.QtNetwork."} <= set(excluded)
    missing = {name for name in imported_by_the_app() if f"{name}.".startswith(excluded)}
    assert not missing, "Allow these in packaging/bundle/contents.py, or add the dependency."


def test_migrations_and_the_manual_go_in_as_files():
    places = {source: place.replace("\\", "/") for source, place in contents.own_files()}
    assert places[str(ROOT / "README.md")] == "wildshift_data/manual"
    assert places[str(ROOT / "docs/architecture.md")] == "wildshift_data/manual/docs"
    assert places[str(ROOT / "db/wildshift_db/migrations/env.py")] == "wildshift_db/migrations"


@pytest.mark.parametrize(
    ("place", "kept"),
    [
        ("PySide6/Qt/lib/libQt6Gui.so.6", True),
        ("PySide6/Qt/lib/libQt6Quick.so.6", False),
        ("PySide6/Qt/lib/libicudata.so.73", True),
        ("PySide6/Qt/plugins/imageformats/libqjpeg.so", True),
        ("PySide6/Qt/plugins/platforminputcontexts/libqtvirtualkeyboardplugin.so", False),
        ("PySide6/Qt/translations/qt_de.qm", False),
        ("PySide6/Qt6Widgets.dll", True),
        ("PySide6/Qt6Network.dll", False),
        ("PySide6/QtCore.pyd", True),
        ("PySide6/opengl32sw.dll", False),
        ("ucrtbase.dll", False),
        ("PySide6/plugins/platforms/qwindows.dll", True),
        ("PySide6/Qt/lib/QtGui.framework/Versions/A/QtGui", True),
        ("PySide6/Qt/lib/QtQml.framework/Versions/A/QtQml", False),
        ("PySide6/Qt/plugins/platforms/libqcocoa.dylib", True),
    ],
)
def test_qt_is_trimmed_on_each_system_and_links_follow(place, kept):
    files = [(place, "source", "BINARY"), ("link", place, "SYMLINK")]
    assert contents.trimmed(files) == (files if kept else [])


def test_only_the_icon_font_that_is_used_is_taken_from_qtawesome():
    fonts = [each for each in metadata.files("qtawesome") if each.parent.name == "fonts"]
    kept = contents.trimmed([(str(each), "source", "DATA") for each in fonts])
    assert sorted(place.rpartition(".")[2] for place, _, _ in kept) == ["json", "ttf"]
    assert "qtpy" in contents.excluded_modules()
    assert "QtPy" not in notices.notices([])


@pytest.mark.parametrize(
    ("licence", "refused"),
    [
        ("MIT", False),
        ("LGPL-3.0-only OR GPL-2.0-only", False),
        ("GPL-3.0-or-later WITH GCC-exception-3.1", False),
        ("GPL-3.0-only", True),
        ("MIT AND AGPL-3.0-only", True),
        ("GNU General Public License v2 (GPLv2)", True),
    ],
)
def test_only_the_plain_gpl_is_refused(licence, refused):
    assert notices.is_gpl(licence) == refused


def test_the_notices_cover_indirect_dependencies_and_qt():
    text = notices.notices([])
    assert "\n  MarkupSafe " in text
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in text
    assert "\n  pytest " not in text


def test_a_gpl_dependency_stops_the_build(monkeypatch):
    monkeypatch.setattr(notices, "dependencies", lambda: {"pyinstaller"})
    with pytest.raises(SystemExit, match="can't be shipped"):
        notices.notices([])


def test_a_binary_with_no_licence_named_stops_the_build(tmp_path):
    known = ["python311.dll", "_sqlite3.pyd", "sqlite3.dll", "ffi-8.dll", "VCRUNTIME140_1.dll"]
    files = [(f"bin/{name}", str(tmp_path / name), "BINARY") for name in known]
    files.append(("msgspec/core", msgspec._core.__file__, "EXTENSION"))
    text = notices.notices(files)
    for work in ("SQLite", "libffi", "Microsoft's Visual C++", "msgspec"):
        assert f"\n  {work}" in text
    files.append(("PySide6/libstray.dll", str(tmp_path / "libstray.dll"), "BINARY"))
    with pytest.raises(SystemExit, match=r"No licence is named for PySide6/libstray\.dll\."):
        notices.notices(files)


def test_the_notices_cover_what_is_compiled_into_a_wheel():
    text = notices.notices([])
    assert "\n  calamine " in text
    assert "The PDFium Authors" in text
