"""Builds for this system into dist/: a folder, and an archive of it."""

import argparse
import platform
import shutil
import sys
import sysconfig
import tempfile
from pathlib import Path

import PyInstaller.__main__

from game.files import explain
from game.launching import COMMAND_LINE_PROGRAM, WINDOWED_PROGRAM
from game.packaging.freezing import PROJECT, ROOT
from game.packaging.icon import write_icon
from game.stage.system.sound_card import quieten_sound_libraries

_SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
_SUFFIXES = {"windows": (".exe", ".exe"), "macos": (".app", "")}.get(_SYSTEM, ("", ""))
_READ_ME = f"""Mazewick {PROJECT["version"]}
{PROJECT["description"]}.

Unpack the whole folder, keep it together, and open {WINDOWED_PROGRAM}{_SUFFIXES[0]} to play. It needs OpenGL 3.3.
{COMMAND_LINE_PROGRAM}{_SUFFIXES[1]} is the same game for a terminal; --help lists its commands for designers.

Your saves are in your own data folder, so a newer build can simply replace this one.
LICENSE.txt is the game's licence, and the folder "licences" holds those of its libraries.
"""


def build(output: Path) -> tuple[Path, Path]:
    """The folder and the archive. An earlier build is replaced only once this one is whole."""
    # On Windows, Python's own kind: an x64 Python on an ARM computer makes an x64 build.
    machine = sysconfig.get_platform().removeprefix("win-") if _SYSTEM == "windows" else platform.machine()
    folder = output / f"{WINDOWED_PROGRAM}-{PROJECT['version']}-{_SYSTEM}-{machine}"
    output.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix="building-", dir=output) as scratch:
        made = _assemble(Path(scratch))
        if folder.exists():
            shutil.rmtree(folder)
        made.rename(folder)
    kind = "zip" if _SYSTEM == "windows" else "gztar"  # A tar keeps links, and which files are programs.
    return folder, Path(shutil.make_archive(str(folder), kind, output, folder.name))


def _assemble(scratch: Path) -> Path:
    spec = Path(__file__).with_name("mazewick.spec")
    PyInstaller.__main__.run(
        [str(spec), "--log-level=ERROR", f"--distpath={scratch}", f"--workpath={scratch / 'work'}"]
    )
    folder = scratch / WINDOWED_PROGRAM
    if _SYSTEM == "macos":
        (folder := scratch / "bundled").mkdir()
        app = f"{WINDOWED_PROGRAM}.app"
        (scratch / app).rename(folder / app)
        (folder / COMMAND_LINE_PROGRAM).symlink_to(f"{app}/Contents/MacOS/{COMMAND_LINE_PROGRAM}")
    elif _SYSTEM != "windows":
        write_icon(folder / f"{WINDOWED_PROGRAM}.png")  # A Linux program holds no icon; this is for a launcher.
    (scratch / "work" / spec.stem / "licences").rename(folder / "licences")
    shutil.copyfile(ROOT / "LICENSE", folder / "LICENSE.txt")
    (folder / "README.txt").write_text(_READ_ME, encoding="utf-8")
    return folder


def main() -> None:
    parser = argparse.ArgumentParser(prog="python run.py build", description=__doc__)
    parser.add_argument("-o", "--output", type=Path, default=ROOT / "dist", metavar="DIR", help="in place of dist/")
    output = parser.parse_args().output.absolute()
    quieten_sound_libraries()  # PyInstaller imports Arcade.
    print("Building Mazewick. This takes a few minutes.", file=sys.stderr, flush=True)
    try:
        print(*(f"Made {path}" for path in build(output)), sep="\n")
    except OSError as error:
        parser.exit(2, f"build: {explain(error)}\n")
    except KeyboardInterrupt:
        parser.exit(130)


if __name__ == "__main__":
    main()
