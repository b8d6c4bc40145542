"""Builds a bundle for this system, and zips it: `python client/bundle/build.py`, with the `bundle` extra."""

import argparse
import ast
import platform
import shutil
import stat
import subprocess
import sys
import tempfile
import zipfile
from importlib.metadata import version
from pathlib import Path

from licences import copy_licences

from tablee_client.startup.desktop_shortcut import icon_file

_MOST_BYTES = 60 * 10**6
_SYSTEMS = {"win32": "windows", "darwin": "macos"}
_VERSION_FILE = """VSVersionInfo(
    ffi=FixedFileInfo(filevers={numbers}, prodvers={numbers}),
    kids=[
        StringFileInfo([StringTable("040904B0", [
            StringStruct("ProductName", "Tablée"), StringStruct("FileDescription", "Tablée"),
            StringStruct("ProductVersion", "{version}"), StringStruct("FileVersion", "{version}"),
        ])]),
        VarFileInfo([VarStruct("Translation", [1033, 1200])]),
    ],
)"""


def main() -> int:
    parser = argparse.ArgumentParser(description="Build a bundle of Tablée that needs no Python.")
    parser.add_argument("folder", nargs="?", type=Path, default=Path("dist"), help="for the zip (default: dist)")
    folder: Path = parser.parse_args().folder
    machine = platform.machine().lower().replace("amd64", "x86_64")
    target = folder / f"tablee-{version('tablee')}-{_SYSTEMS.get(sys.platform, sys.platform)}-{machine}.zip"
    folder.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        _zip(_build(Path(scratch)), target)
    size = target.stat().st_size
    print(f"{target}: {size / 10**6:.1f} MB")
    if size > _MOST_BYTES:
        print(f"That is over the limit of {_MOST_BYTES // 10**6} MB.", file=sys.stderr)
    return size > _MOST_BYTES


def _build(scratch: Path) -> Path:
    """Returns the folder that players unpack."""
    work, built = scratch / "work", scratch / "built"
    work.mkdir()
    for kind in ("ico", "icns"):
        (work / f"tablee.{kind}").write_bytes(icon_file(kind.upper()))
    numbers = (*map(int, version("tablee").split(".")), 0)
    (work / "version.txt").write_text(_VERSION_FILE.format(numbers=numbers, version=version("tablee")), "utf-8")
    options = ["--log-level=WARN", f"--workpath={work}", f"--distpath={built}"]
    subprocess.run([sys.executable, "-m", "PyInstaller", *options, Path(__file__).with_name("tablee.spec")], check=True)
    folder = built / "tablee"
    if sys.platform == "darwin":
        shutil.rmtree(folder)
        folder.mkdir()
        shutil.move(built / "Tablée.app", folder)
    elif sys.platform == "linux":
        # A Python that was built locally comes with its debugging symbols.
        python = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python3*/lib-dynload/*")]
        if shutil.which("strip"):
            subprocess.run(["strip", "--strip-debug", *python], check=True)
        (folder / "tablee.png").write_bytes(icon_file("PNG"))
    (collected,) = ast.literal_eval((work / "tablee" / "COLLECT-00.toc").read_text("utf-8"))
    copy_licences(_sources(collected), folder / "licences")
    return folder


def _sources(collected: list[tuple[str, str, str]]) -> list[Path]:
    """A compiled module comes from the work folder, so its source is looked up by its name."""
    modules = [Path(name).with_suffix(".py") for name, _source, _kind in collected if name.endswith(".pyc")]
    sources = [Path(source) for _name, source, kind in collected if kind != "SYMLINK"]
    # PyInstaller's own loader is in each program.
    return sources + [Path(home, module) for home in sys.path for module in (*modules, Path("PyInstaller/__init__.py"))]


def _zip(folder: Path, target: Path) -> None:
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED, compresslevel=9, strict_timestamps=False) as archive:
        for path in sorted(folder.rglob("*")):
            name = path.relative_to(folder.parent).as_posix()
            if path.is_symlink():
                # Linux libraries are linked to by several names, and a macOS app is mostly links.
                link = zipfile.ZipInfo(name)
                link.external_attr = (stat.S_IFLNK | 0o777) << 16
                archive.writestr(link, str(path.readlink()))
            elif path.is_file():
                archive.write(path, name)


if __name__ == "__main__":
    sys.exit(main())
