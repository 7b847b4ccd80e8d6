"""PyInstaller's recipe: two programs that share one folder of libraries and data."""

import sys
import tomllib
from importlib import metadata
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from PyInstaller.building.api import COLLECT, EXE, PYZ
from PyInstaller.building.build_main import Analysis
from PyInstaller.building.osx import BUNDLE

from game.launching import COMMAND_LINE_PROGRAM, WINDOWED_PROGRAM
from game.packaging.icon import write_icon
from game.packaging.libraries import needed, unneeded_modules, write_licences

ROOT = Path(__file__).resolve().parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]

# These load their parts by name, which PyInstaller cannot follow.
_WHOLE_PACKAGES = ("game", "pyglet", "wakepy")
_BUILD_TOOLS = [f"game.packaging.{name}" for name in ("__main__", "freezing", "icon", "libraries")]
_UNUSED = ("tkinter", "readline", "curses", "sqlite3", "pydoc_data", "PIL._avif", "PIL.ImageQt", "PIL.ImageTk")
# Linux's other libraries stay the player's own: a graphics driver fails beside an older libstdc++ or libX11.
_PYTHONS_LIBRARIES = [f"lib{name}*" for name in ("ssl", "crypto", "ffi", "bz2", "lzma", "expat", "mpdec", "uuid")]
# Arcade's hook puts its VERSION file in a folder of that name, and Arcade then complains at each start.
_MISPLACED = {"arcade/VERSION/VERSION": "arcade/VERSION"}


def freeze(work: Path) -> None:
    """Leaves the libraries' licences in `work`/licences."""
    libraries = needed(PROJECT["dependencies"])
    found = Analysis(
        [str(Path(__file__).with_name("entry.py"))],
        pathex=[str(ROOT)],
        datas=_data_files(),
        hiddenimports=[
            name for package in _WHOLE_PACKAGES for name in _modules_of(package) if name not in _BUILD_TOOLS
        ],
        excludes=[*_UNUSED, *_BUILD_TOOLS, *unneeded_modules(libraries)],
    )
    if sys.platform == "linux":
        found.exclude_system_libraries(_PYTHONS_LIBRARIES)
    data = [(_MISPLACED.get(Path(name).as_posix(), name), *rest) for name, *rest in found.datas]
    code = PYZ(found.pure)
    icon = {"win32": "icon.ico", "darwin": "icon.icns"}.get(sys.platform)
    shared: dict[str, Any] = {"exclude_binaries": True, "upx": False, "icon": icon and str(write_icon(work / icon))}
    windowed = EXE(code, found.scripts, name=WINDOWED_PROGRAM, console=False, **shared)
    command_line = EXE(code, found.scripts, name=COMMAND_LINE_PROGRAM, console=True, **shared)
    folder = COLLECT(windowed, command_line, found.binaries, data, name=WINDOWED_PROGRAM, upx=False)
    if sys.platform == "darwin":
        # The last program's console would make the whole bundle a background one, with no keyboard.
        plist = {"CFBundleExecutable": WINDOWED_PROGRAM, "LSBackgroundOnly": False, "NSHighResolutionCapable": True}
        BUNDLE(
            folder,
            name=f"{WINDOWED_PROGRAM}.app",
            icon=shared["icon"],
            bundle_identifier="org.mazewick.Mazewick",
            version=PROJECT["version"],
            info_plist=plist,
        )
    binaries = [Path(source) for _, source, kind in found.binaries if kind == "BINARY"]
    write_licences(work / "licences", [*libraries.values(), metadata.distribution("pyinstaller")], binaries)


def _modules_of(package: str) -> list[str]:
    """By their files: importing all of pyglet would need every system's libraries."""
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise ModuleNotFoundError(package)
    folder = Path(spec.origin).parent
    paths = (path.relative_to(folder.parent).with_suffix("") for path in folder.rglob("*.py"))
    return sorted(".".join(path.parts).removesuffix(".__init__") for path in paths)


def _data_files() -> list[tuple[str, str]]:
    """Laid out as in the wheel."""
    return [
        (str(path), str(place / path.parent.relative_to(ROOT)))
        for folder, place in (("game", Path()), ("assets", Path("game")), ("tilemaps", Path("game")))
        for path in (ROOT / folder).rglob("*")
        if path.is_file()
        and not path.is_relative_to(ROOT / "assets" / "source")
        and path.suffix not in (".py", ".pyc", ".spec", ".tiled-session")
    ]
