# PyInstaller's recipe. build.py runs it, and has put the icon and the version's file in the work folder.

import re
import sys
from importlib.metadata import files, version
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules, copy_metadata

made = Path(workpath).parent
PACKAGES = ("tablee", "tablee_server", "tablee_client", "tablee_assets")
# Only the regular weights of the fallback fonts are used, and no script that runs from right to left.
UNUSED = re.compile(
    r"NotoSans(SC|JP|KR|Georgian)-Bold|NotoSans(Arabic|Hebrew)|direct_url\.json|\.dist-info.(RECORD|INSTALLER)"
    r"|libavif|_avif|libreadline|libtinfo|libncurses"
    # Every Linux has these, and an older copy would keep its graphics driver from loading.
    r"|^libstdc\+\+|^libgcc_s"
)
# These import their own modules where PyInstaller cannot see it.
_LAZY = ("attr", "attrs", "zeroconf", "Crypto.Hash", "Crypto.IO", "Crypto.PublicKey")

found = Analysis(
    [str(Path(SPECPATH, "entry.py"))],
    datas=[*(each for package in PACKAGES for each in collect_data_files(package)), *copy_metadata("tablee")],
    hiddenimports=[
        *(each for package in PACKAGES[:3] for each in collect_submodules(package)),
        *(each for package in _LAZY for each in collect_submodules(package)),
        # openskill's compiled modules share one library, whose name changes with each release.
        *(file.name.partition(".")[0] for file in files("openskill") if "__mypyc" in file.name),
    ],
    # numpy is only for `tablee-lab learn`, which needs the source anyway.
    excludes=[
        *("numpy", "tkinter", "setuptools", "pkg_resources", "pytest", "hypothesis", "mypy", "psutil"),
        *("pydoc_data", "readline", "curses", "PIL.AvifImagePlugin", "PIL.ImageFont", "PIL.ImageCms"),
        *("pygments", "markdown_it"),
    ],
    # So that the three programs share one copy of the code.
    noarchive=True,
)
windows = sys.platform == "win32"
programs = [
    EXE(
        PYZ(found.pure),
        found.scripts,
        # A bundle ignores PYTHONIOENCODING, and the window reads its server's errors as UTF-8.
        [("X utf8", None, "OPTION")],
        exclude_binaries=True,
        name=name,
        console=name != "tablee",
        icon=str(made / "tablee.ico") if windows else None,
        version=str(made / "version.txt") if windows else None,
    )
    for name in ("tablee-server", "tablee-lab", "tablee")
]
folder = COLLECT(*programs, [each for each in found.binaries + found.datas if not UNUSED.search(each[0])], name="tablee")
if sys.platform == "darwin":
    BUNDLE(
        folder,
        name="Tablée.app",
        icon=str(made / "tablee.icns"),
        bundle_identifier="local.tablee",
        version=version("tablee"),
        info_plist={
            "CFBundleExecutable": "tablee",
            "NSHighResolutionCapable": True,
            "NSLocalNetworkUsageDescription": "To find and host games, and to use phones as hands.",
            "NSBonjourServices": ["_tablee._tcp"],
        },
    )
