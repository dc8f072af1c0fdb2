"""The macOS download: the app in a disk image, beside a link to Applications."""

import subprocess
import tempfile
from pathlib import Path

from bundle.layout import FOLDER, MAC_APP, NOTICES, PUBLISHER, WORK, download
from wildshift import __version__

ICON = WORK / "wildshift.icns"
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
        "NSHumanReadableCopyright": f"© {PUBLISHER}",
    },
}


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
