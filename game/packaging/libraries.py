"""The libraries that a build holds, and their licences."""

import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE_NAME = re.compile(r"(LICEN[CS]E|COPYING|NOTICE|AUTHORS)(?!.*\.pyc?$)", re.IGNORECASE)


def needed(requirements: Iterable[str]) -> dict[str, metadata.Distribution]:
    """These and all that they need on this system, by name."""
    found: dict[str, metadata.Distribution] = {}
    waiting, seen = [(line, "") for line in requirements], set()
    while waiting:
        line, extra = waiting.pop()
        requirement = Requirement(line)
        if (line, extra) not in seen and (not requirement.marker or requirement.marker.evaluate({"extra": extra})):
            seen.add((line, extra))
            library = found[canonicalize_name(requirement.name)] = metadata.distribution(requirement.name)
            waiting += [(its, wanted) for its in library.requires or () for wanted in ("", *requirement.extras)]
    return found


def unneeded_modules(libraries: Iterable[str]) -> list[str]:
    """What else is installed. A library may import it if it can, and it would ship without its licence."""
    kept = {*libraries, "mazewick"}
    return [
        module
        for module, owners in metadata.packages_distributions().items()
        if module.isidentifier() and kept.isdisjoint(map(canonicalize_name, owners))
    ]


def write_licences(folder: Path, libraries: Iterable[metadata.Distribution], binaries: Iterable[Path] = ()) -> None:
    """A folder for Python, for each library, and for each Debian package that one of `binaries` came from."""
    for library in libraries:
        own = folder / f"{library.name}-{library.version}"
        own.mkdir(parents=True)
        about = (
            "Name",
            "Version",
            "Author",
            "Author-email",
            "License",
            "License-Expression",
            "Project-URL",
            "Home-page",
        )
        lines = [f"{field}: {value}\n" for field in about for value in library.metadata.get_all(field) or ()]
        (own / "ABOUT.txt").write_text("".join(lines), encoding="utf-8")
        for file in library.files or ():
            if _LICENCE_NAME.match(file.name) and Path(file.locate()).is_file():
                shutil.copyfile(file.locate(), own / "-".join(file.parts[1:][-3:] or file.parts))
    for name, path in {"Python": _python_licence(), **dict(_system_licences(binaries))}.items():
        (folder / name).mkdir(parents=True)
        shutil.copyfile(path, folder / name / "LICENSE.txt")


def _python_licence() -> Path:
    base = Path(sys.base_prefix)
    places = (Path(sysconfig.get_path("stdlib"), "LICENSE.txt"), base / "LICENSE.txt", base / "LICENSE_PYTHON.txt")
    return next((path for path in places if path.is_file()), places[0])


def _system_licences(binaries: Iterable[Path]) -> Iterator[tuple[str, Path]]:
    patterns = [f"*/{path.name}" for path in binaries if path.parts[1] in ("lib", "lib64", "usr")]
    if patterns and shutil.which("dpkg-query"):
        owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True, check=False)
        for package in re.findall(r"^([\w.+-]+):", owners.stdout, re.MULTILINE):
            if (path := Path("/usr/share/doc", package, "copyright")).is_file():
                yield package, path
