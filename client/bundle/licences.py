"""The licences of all that a bundle carries."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distributions
from pathlib import Path

_LICENCE = re.compile(r"licen[sc]e|copying|notice|lgpl|ofl", re.IGNORECASE)
# Its wheels hold these libraries, but not their licences.
_IN_PYGAME = """pygame-ce brings these libraries, where the system needs them:
zlib licence: SDL2, SDL2_image, SDL2_mixer, SDL2_ttf
LGPL 2.1, which is in pygame-ce's folder: FluidSynth, libsndfile, mpg123
BSD licences: FLAC, Ogg, Opus, opusfile, Vorbis, WavPack, WebP
MIT licences: Brotli, HarfBuzz, libxmp
Their own permissive licences: libjpeg, libpng, libtiff, and FreeType, by the FreeType Project (freetype.org)
Their texts are in docs/licenses of https://github.com/pygame-community/pygame-ce"""


def copy_licences(sources: Iterable[Path], folder: Path) -> None:
    """`sources` are the files that went into the bundle."""
    unclaimed, lines = {path.resolve() for path in sources}, []
    for package in sorted(distributions(), key=lambda each: each.name.lower()):
        files = {Path(str(package.locate_file(file))).resolve(): file for file in package.files or ()}
        if package.name != "tablee" and unclaimed & files.keys():
            unclaimed -= files.keys()
            lines.append(f"{package.name} {package.version}: {_licence_name(package)}")
            for path, file in files.items():
                if _LICENCE.search(str(file)) and path.suffix not in (".py", ".pyc"):
                    _copy(path, folder / package.name / path.name)
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    for path in (path for home in homes for path in home.glob("LICENSE*")):
        _copy(path, folder / "Python" / path.name)
    libraries = sorted(path for path in unclaimed if re.search(r"\.(dll|dylib)$|^lib.*\.so\b", path.name))
    for library in libraries:
        _copy_system_licence(library, folder)
    lines += ["", f"Python {sys.version.split()[0]}, with these libraries:", *(path.name for path in libraries)]
    lines += ["", _IN_PYGAME]
    head = "Tablée carries these, as files that can be replaced. Each one's licence is in its folder.\n\n"
    (folder / "README.txt").write_text(head + "\n".join(lines) + "\n", "utf-8")


def _licence_name(package: Distribution) -> str:
    about = package.metadata
    classifiers = [each.split(" :: ")[-1] for each in about.get_all("Classifier", []) if each.startswith("License")]
    names = [*about.get_all("License-Expression", []), *classifiers, *about.get_all("License", []), "see its folder"]
    return str(names[0]).splitlines()[0]


def _copy_system_licence(library: Path, folder: Path) -> None:
    """Debian keeps them by package. Python's own licence covers the libraries of its Windows and macOS installers."""
    if shutil.which("dpkg"):
        owner = subprocess.run(["dpkg", "-S", f"*/{library.name}"], capture_output=True, text=True).stdout
        package = owner.partition(":")[0]
        if package and (path := Path("/usr/share/doc", package, "copyright")).is_file():
            _copy(path, folder / package / path.name)


def _copy(source: Path, target: Path) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
