"""Tries a build as a player and a designer would: `python -m tests.builds.try_build ARCHIVE [--wine UCRTBASE]`.

It brings its own pack and passes through no menu, so that it holds while the game changes. It needs Xvfb and xdotool.
"""

import argparse
import json
import os
import shutil
import subprocess
import tempfile
import threading
import time
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import numpy as np
import soundfile
from PIL import Image

from game.error_log import FAILED, UNFORESEEN
from game.launching import COMMAND_LINE_PROGRAM, WINDOWED_PROGRAM
from game.packaging.windowed import BOX_TITLE
from tests.support.desktop import desktop
from tests.support.packs import tiny_map, write_pack

# Under Wine, Python needs pipes for its three streams.
WINE = ("bash", "-c", 'exec wine "$@" < <(true) > >(cat) 2> >(cat >&2)', "wine")
LEVEL = ("secret_exit", "start", "exit")


class Build:
    """Unpacked into a folder with spaces and accents in its name, as is everything that it reads and writes."""

    def __init__(self, archive, place, ucrtbase, screen):
        shutil.unpack_archive(archive, place / "Jeux d'été")
        (self.folder,) = (place / "Jeux d'été").iterdir()
        self.place, self.screen, self.is_wine = place, screen, bool(ucrtbase)
        self.home, self.pack = place / "Données de Zoë", place / "Château fort"
        if ucrtbase:  # Wine's own lacks a function that NumPy needs. Windows has the real one.
            shutil.copy(ucrtbase, self.folder)
        kept = {
            name: value for name, value in screen.environment.items() if not name.startswith(("PYTHON", "MAZEWICK"))
        }
        # No Python is on this PATH, as for a program started from Finder.
        screen.environment = kept | {"PATH": os.defpath, "WINEPATH": "", "MAZEWICK_HOME": self.name_of(self.home)}
        screen.environment |= {"MAZEWICK_POKEAPI": "none", "PYTHON_KEYRING_BACKEND": "keyring.backends.fail.Keyring"}

    def name_of(self, path):
        return f"Z:{path}".replace("/", "\\") if self.is_wine else str(path)

    def command(self, program):
        return [*WINE, self.folder / f"{program}.exe"] if self.is_wine else [self.folder / program]

    def run(self, *arguments, status=0, command=None):
        done = subprocess.run(
            [*(command or self.command(COMMAND_LINE_PROGRAM)), *arguments],
            cwd=self.place,
            env=self.screen.environment,
            capture_output=True,
            errors="replace",
            timeout=600,
        )
        assert done.returncode == status, (arguments, done.returncode, done.stdout, done.stderr)
        assert status or not done.stderr, (arguments, done.stderr)
        return done.stdout + done.stderr

    def open(self, *arguments, command=None):
        self.screen.start(*arguments, command=command or self.command(WINDOWED_PROGRAM), cwd=self.place)

    def walk(self, key, until):
        """Again and again, since a level may open on a card, and Wine takes the focus late."""

        def arrived():
            self.screen.xdotool("windowfocus", self.screen.window)
            with self.screen.holding(key):
                time.sleep(1)
            return until in self.screen.title()

        self.screen.until(arrived)


def write_small_pack(folder):
    files = {
        "one.tmx": tiny_map(*LEVEL, title="One", music="thème.ogg"),
        "two.tmx": tiny_map("start", "exit", title="Two", music="thème.mp3"),
        "gold.tmx": tiny_map("start", "exit", title="Gold"),
    }
    write_pack(folder, files, title="Small", levels=["one.tmx", "two.tmx"], bonus=["gold.tmx"])
    for suffix in ("ogg", "mp3"):
        soundfile.write(folder / f"thème.{suffix}", 0.2 * np.sin(np.arange(22_050) / 9), 22_050)


def it_holds_its_licences(build):
    held = {
        path.parent.name.split("-")[0].lower() for path in build.folder.glob("licences/*/*") if path.stem != "ABOUT"
    }
    assert {"python", "arcade", "pyglet", "numpy", "soundfile"} <= held, held


def the_menu_opens(build):
    build.open()
    build.screen.wait_for("Main menu")
    assert build.screen.output() == ""


def a_secret_exit_unlocks_the_bonus_level(build):
    bonus = ("play", build.pack.name, "--level", "gold.tmx")
    build.run(*bonus, status=2)
    build.open("play", build.pack.name, "--level", "one.tmx")
    build.screen.wait_for("One")
    build.walk("Left", until="Secret exit!")
    build.screen.until(lambda: "gold.tmx" in build.run("inspect", build.pack.name, "--json"))
    build.screen.kill()
    build.open(*bonus)
    build.screen.wait_for("Gold")
    build.walk("d", until="Victory!")
    assert build.screen.output() == ""


def check_and_pack_use_their_workers(build):
    report = build.run("check", build.pack.name)
    assert "beatable" in report and "thème" not in report, report  # A warning would name the music.
    build.run("check", build.pack.name, command=build.command(WINDOWED_PROGRAM))
    build.run("pack", build.pack.name, "-o", "petit paquet.zip")
    assert json.loads(build.run("inspect", "petit paquet.zip", "--json"))["title"] == "Small"


def the_other_commands_run(build):
    (build.place / "maze.properties").write_text("0,0=1\n2,0=2\n")
    (build.place / "inputs.txt").write_text("60 right\n")
    build.run("convert", "maze.properties", "-o", "maze.tmx")
    assert "won" in build.run("simulate", "maze.tmx", "inputs.txt")
    build.run("render", "maze.tmx", "-o", "maze.png")
    build.run("replay", "inputs.txt", "--map", "maze.tmx", "--gif", "maze.gif")
    for name in ("maze.png", "maze.gif"):
        with Image.open(build.place / name) as picture:
            assert len(picture.convert("RGB").getcolors(1 << 24)) > 8, name
    (build.place / "still.txt").write_text("5\n")
    assert json.loads(build.run("hint", "maze.tmx", "still.txt", "--json"))["verdict"] == "beatable"
    assert json.loads(build.run("review", "maze.tmx", "--json"))["players"]["won"]
    build.run("review", "maze.tmx", "-o", "review.png")
    build.run("add", build.pack.name, "Grenier")
    assert json.loads(build.run("timedemo", "maze.tmx", "inputs.txt", "--json"))["frames"]
    assert json.loads(build.run("creatures", "list", "--json"))
    assert "server-setup" in build.run("--help")  # This imports every command.


def the_online_commands_reach_a_server(build):
    """One that refuses everything, which is enough to load the libraries for networks."""
    asked = []

    class Refuser(BaseHTTPRequestHandler):
        def log_request(self, *_):
            asked.append(self.path)

        def log_error(self, *_):
            pass

    build.screen.environment["MAZEWICK_PASSWORD"] = "a password"
    with HTTPServer(("127.0.0.1", 0), Refuser) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        address = f"127.0.0.1:{server.server_port}"
        for status, *arguments in (
            (1, "sync", "--server", f"http://{address}", "--user", "zoe"),
            (2, "server-setup", f"http://admin@{address}"),
            (2, "creatures", "import", "moth", "--api", f"http://{address}"),
        ):
            asked.clear()
            build.run(*arguments, status=status)
            assert asked, arguments
        server.shutdown()


def tileds_f5_watches_a_map(build):
    build.run("new", "Mon château")
    project = json.loads((build.place / "Mon château" / "Mon château.tiled-project").read_bytes())
    (f5,) = (command for command in project["commands"] if command["shortcut"] == "F5")
    assert f5["command"] == build.name_of(build.command(COMMAND_LINE_PROGRAM)[-1]), f5
    level = build.place / "Mon château" / "ébauche.tmx"
    level.write_text(tiny_map(*LEVEL, title="Before"), encoding="utf-8")
    arguments = [word.replace("%mapfile", build.name_of(level)) for word in f5["arguments"].split()]
    build.open(*arguments, command=[*WINE, f5["command"]] if build.is_wine else [f5["command"]])
    build.screen.wait_for("Before")
    level.write_text(tiny_map(*LEVEL, title="After"), encoding="utf-8")
    build.screen.wait_for("After")
    assert build.screen.output() == ""


def an_unforeseen_error_leaves_a_log(build):
    """Last, as it damages the build."""
    assert not list(build.home.glob("logs/*"))
    next(build.folder.rglob("images/ui/manifest.json")).write_text("[]")
    said = build.run(status=FAILED)
    (log,) = build.home.glob("logs/*")
    assert UNFORESEEN in said and log.name in said and "Traceback" in log.read_text(encoding="utf-8")
    if build.is_wine or shutil.which("xmessage"):
        screen = build.screen
        with subprocess.Popen(build.command(WINDOWED_PROGRAM), env=screen.environment) as game:
            try:
                (box,) = screen.xdotool("search", "--sync", "--onlyvisible", "--name", BOX_TITLE).split()
                screen.xdotool("windowfocus", "--sync", box, "mousemove", "--window", box, 30, 30, "sleep", 2)
                screen.press("Return")
                assert game.wait(60) == FAILED
            finally:
                game.kill()


STEPS = (
    it_holds_its_licences,
    the_menu_opens,
    a_secret_exit_unlocks_the_bonus_level,
    check_and_pack_use_their_workers,
    the_other_commands_run,
    the_online_commands_reach_a_server,
    tileds_f5_watches_a_map,
    an_unforeseen_error_leaves_a_log,
)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("archive", type=Path)
    parser.add_argument("--wine", type=Path, metavar="UCRTBASE", help="run under Wine, with this ucrtbase.dll")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as place, desktop() as screen:
        build = Build(options.archive, Path(place).resolve(), options.wine, screen)
        write_small_pack(build.pack)
        for step in STEPS:
            began = time.monotonic()
            step(build)
            screen.kill()
            print(f"ok: {step.__name__.replace('_', ' ')} ({time.monotonic() - began:.0f} s)", flush=True)


if __name__ == "__main__":
    main()
