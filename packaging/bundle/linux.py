"""The Linux downloads: the folder as a .tar.gz, and a .deb that adds a menu entry."""

import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from bundle import icons
from bundle.contents import LINUX_LIBRARIES
from bundle.layout import DIST, FOLDER, HERE, NOTICES, PUBLISHER, WORK, download, size_of
from wildshift import __version__

UNSTRIPPED = ("libpython*", "python3*/lib-dynload/*.so", "sqlalchemy/**/*.so", "yaml/*.so")
"""These come with debugging symbols. Qt's are patched, and stripping breaks them."""

CONTROL = """\
Package: wildshift
Version: {version}
Architecture: {architecture}
Maintainer: {publisher} <wildshift@wildshift.invalid>
Installed-Size: {kilobytes}
Depends: {depends}, hicolor-icon-theme
Section: games
Priority: optional
Description: game master's toolkit for old-school fantasy and supers
 Roll up characters and heroes, make creatures, and build encounters.
 Wildshift plays each encounter thousands of times under your own house
 rules, and shows the odds as you edit. It works offline.
"""


def strip() -> None:
    binaries = [path for pattern in UNSTRIPPED for path in (FOLDER / "_internal").glob(pattern)]
    subprocess.check_call(["strip", "--strip-unneeded", *binaries])


def downloads() -> list[Path]:
    return [_tarball(), _deb()]


def _tarball() -> Path:
    def anonymous(member: tarfile.TarInfo) -> tarfile.TarInfo:
        member.uid, member.gid, member.uname, member.gname = 0, 0, "root", "root"
        return member

    path = download("linux", ".tar.gz")
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(FOLDER, FOLDER.name, filter=anonymous)
    return path


def _deb() -> Path:
    architecture = subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
    path = DIST / f"wildshift_{__version__}_{architecture}.deb"
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        tree = Path(name, "debian/wildshift")
        _lay_out(tree)
        control = CONTROL.format(
            version=__version__,
            architecture=architecture,
            publisher=PUBLISHER,
            kilobytes=size_of(tree) // 1024,
            depends=_depends(tree),
        )
        _put(tree / "DEBIAN/control", control.encode())
        subprocess.check_call(["chmod", "-R", "u=rwX,go=rX", tree])
        packing = ("--root-owner-group", "-Zxz", "-z3", "--build")
        subprocess.check_call(["dpkg-deb", *packing, tree, path], stdout=subprocess.DEVNULL)
    return path


def _lay_out(tree: Path) -> None:
    share = tree / "usr/share"
    shutil.copytree(FOLDER, tree / "usr/lib/wildshift", symlinks=True)
    for library in (tree / "usr/lib/wildshift/_internal").iterdir():
        if LINUX_LIBRARIES.match(library.name):
            library.unlink()  # The package depends on Debian's, which gets security updates.
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/wildshift").symlink_to("../lib/wildshift/wildshift")
    _put(share / "applications/wildshift.desktop", (HERE / "wildshift.desktop").read_bytes())
    _put(share / "mime/packages/wildshift.xml", (HERE / "wildshift-mime.xml").read_bytes())
    _put(share / "icons/hicolor/scalable/apps/wildshift.svg", icons.SVG.read_bytes())
    for size in icons.SIZES:
        _put(share / f"icons/hicolor/{size}x{size}/apps/wildshift.png", icons.png(size))
    terms = b"\n".join((FOLDER / name).read_bytes() for name in ("LICENSE", NOTICES))
    _put(share / "doc/wildshift/copyright", terms)


def _depends(tree: Path) -> str:
    """Read from the binaries themselves. This fails if one needs a library that was trimmed."""
    inside = tree / "usr/lib/wildshift/_internal"
    binaries = [inside.parent / "wildshift", *inside.rglob("*.so*")]
    (tree / "DEBIAN").mkdir()
    _put(tree.parent / "control", b"Source: wildshift\n\nPackage: wildshift\nArchitecture: any\n")
    command = ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{inside}"]
    command += [str(path) for path in binaries if not path.is_symlink()]
    answer = subprocess.check_output(command, cwd=tree.parent.parent, text=True)
    return answer.strip().removeprefix("shlibs:Depends=")


def _put(path: Path, content: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)
