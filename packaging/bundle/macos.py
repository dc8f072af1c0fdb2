"""The macOS download: the app in a disk image, beside a link to Applications."""

import subprocess
import tempfile
from pathlib import Path

from bundle.contents import Collected
from bundle.layout import FOLDER, MAC_APP, NOTICES, PUBLISHER, WORK, download
from wildshift import __version__

ICON = WORK / "wildshift.icns"
OLDEST_SYSTEM = (15, 0)
"""The locked PySide's bindings are built for this. Qt itself and PDFium ask only for 13."""
LIBRARY_TYPE = "app.wildshift.library"
DETAILS = {
    "bundle_identifier": "app.wildshift.Wildshift",
    "version": __version__,
    "info_plist": {
        "CFBundleVersion": __version__,
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Wildshift library",
                "CFBundleTypeRole": "Editor",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [LIBRARY_TYPE],
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": LIBRARY_TYPE,
                "UTTypeDescription": "Wildshift library",
                "UTTypeConformsTo": ["public.data"],
                "UTTypeTagSpecification": {"public.filename-extension": ["wildshift"]},
            }
        ],
        "LSApplicationCategoryType": "public.app-category.role-playing-games",
        "LSMinimumSystemVersion": "{}.{}".format(*OLDEST_SYSTEM),
        "NSHumanReadableCopyright": f"© {PUBLISHER}",
    },
}


def check_oldest_system(binaries: list[Collected]) -> None:
    """Stop the build if any part of the app asks for a later macOS than we claim."""
    from PyInstaller.utils.osx import macosx_version_min

    for place, source, kind in binaries:
        if (
            kind in ("BINARY", "EXTENSION")
            and (asked := macosx_version_min(source)[:2]) > OLDEST_SYSTEM
        ):
            raise SystemExit(f"{place} needs macOS {asked[0]}.{asked[1]}. See bundle/macos.py.")


def downloads() -> list[Path]:
    image = download("macos", ".dmg")
    with tempfile.TemporaryDirectory(dir=WORK) as name:
        # Unlike a plain copy, ditto keeps the app's signature.
        for source in (MAC_APP, FOLDER / "LICENSE", FOLDER / NOTICES):
            subprocess.check_call(["ditto", source, Path(name, source.name)])
        Path(name, "Applications").symlink_to("/Applications")
        options = ("-volname", "Wildshift", "-fs", "HFS+", "-format", "UDZO", "-ov")
        subprocess.check_call(["hdiutil", "create", *options, "-srcfolder", name, image])
    return [image]
