"""What goes into the frozen app, and what is trimmed from it."""

import re
import sys
from importlib import metadata
from pathlib import Path, PurePath

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bundle.layout import ROOT
from compile_kernel import compiled_files
from wildshift import kernel

Collected = tuple[str, str, str]
"""As PyInstaller lists a file: its place in the app, its source and its type."""

PACKAGES = (ROOT / "desktop/wildshift", ROOT / "db/wildshift_db", ROOT / "resources/wildshift_data")

QT_MODULES = {"Core", "Gui", "Widgets", "PrintSupport", "Svg"}
"""Those the app may import. Each is under the LGPL, as some of Qt's are not."""
QT_LIBRARIES = QT_MODULES | {"DBus", "XcbQpa", "WaylandClient"}
QT_PLUGINS = {
    "iconengines": ("svgicon",),
    "imageformats": ("gif", "ico", "jpeg", "svg", "webp"),
    "platforminputcontexts": ("compose", "ibus"),
    "platforms": ("cocoa", "offscreen", "wayland", "windows", "xcb"),
    "platformthemes": ("xdgdesktopportal",),
    "printsupport": ("cups",),
    "wayland-decoration-client": ("adwaita", "bradient"),
    "wayland-shell-integration": ("xdg-shell",),
}

UNSEEN_MODULES = ("qtawesome",)
"""The window finds its icon font by this name."""
ICON_FONT = "materialdesignicons6-"
UNUSED_PACKAGES = {"qtpy"}
"""QtAwesome needs it to run, but is never run."""
UNUSED_MODULES = (
    "readline",  # Under the GPL.
    *("ssl", "_ssl", "_hashlib"),  # hashlib does without OpenSSL, and there is no network.
    *("_bz2", "_lzma", "_uuid", "curses", "tkinter"),
    *("doctest", "pdb", "pydoc", "unittest"),
    "alembic.testing",
)

LINUX_LIBRARIES = re.compile(r"lib(ffi|sqlite3|xcb-(cursor|icccm|image|keysyms|render-util|util))")
"""Those that a desktop may lack. The rest must match its drivers and fonts, so it supplies them."""
PART_OF_WINDOWS = re.compile(r"ucrtbase\.dll|api-ms-win-", re.IGNORECASE)
"""The C library. Windows 10 uses its own, even where an app brings a copy."""


def own_modules() -> list[str]:
    """Every one, since some are imported late or by name."""
    names = (
        path.relative_to(package.parent).with_suffix("").parts
        for package in PACKAGES
        for path in package.rglob("*.py")
    )
    return sorted(".".join(n).removesuffix(".__init__") for n in names if n[-1] != "__main__")


def own_files() -> list[tuple[str, str]]:
    """Sources and their folders in the app. Alembic reads its migrations as files."""
    manual = Path("wildshift_data/manual")
    trees = {
        ROOT / "resources/wildshift_data": Path("wildshift_data"),
        ROOT / "db/wildshift_db/migrations": Path("wildshift_db/migrations"),
        ROOT / "docs": manual / "docs",
    }
    return [(str(ROOT / "README.md"), str(manual))] + [
        (str(path), str(place / path.parent.relative_to(tree)))
        for tree, place in trees.items()
        for path in sorted(tree.rglob("*"))
        if path.is_file() and "__pycache__" not in path.parts
    ]


def kernel_files() -> list[tuple[str, str]]:
    """The compiled kernel, and the source by whose hash the app finds it."""
    files = (*kernel.sources(), *compiled_files(kernel.build_folder()))
    return [(str(path), str(path.parent.relative_to(ROOT / "desktop"))) for path in files]


def dependencies(name: str = "wildshift") -> set[str]:
    """All that it needs to run, at any depth."""
    found: set[str] = set()
    for requirement in map(Requirement, metadata.requires(name) or ()):
        needed = canonicalize_name(requirement.name)
        applies = requirement.marker is None or requirement.marker.evaluate({"extra": ""})
        if applies and needed not in UNUSED_PACKAGES:
            found |= {needed, *dependencies(needed)}
    return found


def excluded_modules() -> list[str]:
    """With these left out, the development tools beside the app can't leak into it."""
    needed = dependencies() | {"wildshift"}
    tools = (
        module
        for module, owners in metadata.packages_distributions().items()
        if needed.isdisjoint(map(canonicalize_name, owners))
    )
    bindings = (PurePath(file).name for file in metadata.files("PySide6-Essentials") or ())
    qt = {found[1] for name in bindings if (found := re.fullmatch(r"Qt(\w+)\.pyi", name))}
    return sorted({*UNUSED_MODULES, *tools, *(f"PySide6.Qt{name}" for name in qt - QT_MODULES)})


def trimmed(files: list[Collected]) -> list[Collected]:
    """A link goes with its target."""
    unwanted = {PurePath(place) for place, _, kind in files if not _wanted(place, kind)}
    return [
        (place, source, kind)
        for place, source, kind in files
        if PurePath(place) not in unwanted and PurePath(source) not in unwanted
    ]


def is_system_library(place: str, kind: str) -> bool:
    """What comes in a wheel is kept in its package's folder, and the system's at the top."""
    at_top = kind == "BINARY" and len(PurePath(place).parts) == 1
    return sys.platform == "linux" and at_top and not place.startswith("libpython")


def _wanted(place: str, kind: str) -> bool:
    path = PurePath(place)
    if is_system_library(place, kind):
        return bool(LINUX_LIBRARIES.match(path.name))
    if PART_OF_WINDOWS.match(path.name):
        return False
    if path.parts[0] == "qtawesome":
        return path.name.startswith(ICON_FONT)
    if path.parts[0] != "PySide6":
        return True
    if "plugins" in path.parts:
        plugin = path.name.removeprefix("lib").removeprefix("q")
        return plugin.startswith(QT_PLUGINS.get(path.parent.name, ()))
    if library := re.search(r"/(?:lib)?Qt6?(\w+)\.", path.as_posix()):
        return library[1] in QT_LIBRARIES
    return "translations" not in path.parts and path.name != "opengl32sw.dll"
