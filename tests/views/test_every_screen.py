import gc
import os
import random
import sys
from collections import Counter

import pytest

from game.errors import MazewickError
from tests.support.reach import out_of_reach
from tests.support.sandbox import sandbox
from tests.support.tour import STOPS, Tour, screen_classes

pytestmark = pytest.mark.display

# Other screens are built on these, and they are never shown themselves.
BASES = {"Screen", "Dialog", "Card", "DenScreen", "LevelScreen", "Playable", "LevelMenu", "Outcome"}
BASES |= {"Guide", "PackScreen", "Interlude"}
INPUTS = 50_000
ROUNDS = 3


def unvisited(visited):
    return {kind.__name__ for kind in screen_classes() - set(visited)} - BASES


@pytest.fixture
def tour(driver, tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE", "XDG_CONFIG_HOME"):
        monkeypatch.setenv(variable, str(tmp_path))
    return Tour(driver, tmp_path, monkeypatch)


def test_no_widget_is_cut_off_overlapped_or_out_of_reach_at_any_size(driver, tour):
    visited, faults = set(), []
    for stop in STOPS:
        driver.window.set_size(800, 600)
        tour.go(stop)
        visited.add(type(driver.screen))
        driver.draw()
        for size, text_size in driver.each_layout():
            found = driver.layout_faults() + [f"{texts} is out of reach" for texts in out_of_reach(driver)]
            faults += [f"{stop} at {size}, {text_size} text: {fault}" for fault in found]
    assert faults == []
    assert unvisited(visited) == set()


@pytest.fixture
def fenced(driver, tmp_path, home, monkeypatch):
    """Servers are out of reach, and so is every path outside the test's folders."""
    from game.session import browsing as places
    from game.session import typed_path

    def offline(*arguments, **options):
        raise MazewickError("There is no network here.")

    def inside(path):
        if not (path.is_relative_to(tmp_path) or path.is_relative_to(home)):
            raise MazewickError(f"{path} is out of bounds.")
        return path

    def read_folder(folder, read=places.read_folder):
        return (yield from read(inside(folder)))

    for module in ("chooser.screen", "players.transfer"):
        monkeypatch.setattr(f"game.views.{module}.typed_path", lambda *typed: inside(typed_path.typed_path(*typed)))
    monkeypatch.setattr(places, "read_folder", read_folder)
    monkeypatch.setattr("game.views.den.importing.import_species", offline)
    monkeypatch.setattr("game.storage.online.accounts.sign_in", offline)
    monkeypatch.setattr("game.prover.hints.worker.Worker.ask", lambda *_: None)  # Its process would leave the fence.
    monkeypatch.setattr(driver.app, "quit", lambda: None)
    monkeypatch.setattr(driver.window, "set_fullscreen", lambda on: None)  # It would forbid resizing.
    monkeypatch.setattr(driver.window, "get_clipboard_text", lambda: "crowded.tmx\r\n")
    monkeypatch.setattr(os, "fsync", lambda file: None)
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    monkeypatch.setattr("game.frame_jobs._SLICE_SECONDS", 0)  # One step a frame, however fast the computer is.
    dice = random.Random(8)
    monkeypatch.setattr("secrets.randbelow", dice.randrange)
    monkeypatch.setattr("random.getrandbits", dice.getrandbits)
    with sandbox(tmp_path, home) as attempts:
        yield
    assert attempts == []


def memory(driver, tour):
    """What is held at the main menu: Python's blocks, screens and widgets, and the graphics card's objects."""
    from game.views.screen import Screen
    from game.views.widgets import Widget

    tour.go("main menu")
    driver.tick()
    driver.app.notices.waiting.clear()
    for _ in range(3):  # Each pass frees one more layer of Arcade's weak tables.
        gc.collect()
        driver.draw()
    stats, live = driver.window.ctx.stats, Counter(map(type, gc.get_objects()))
    return {
        "blocks": sys.getallocatedblocks(),
        "screens": sum(count for kind, count in live.items() if issubclass(kind, Screen)),
        "widgets": sum(count for kind, count in live.items() if issubclass(kind, Widget)) - len(driver.widgets()),
        "gpu": sum(made - freed for made, freed in (stats.texture, stats.framebuffer, stats.buffer, stats.program)),
    }


def test_random_inputs_on_every_screen_raise_nothing_and_leave_memory_flat(driver, tour, fenced, tmp_path):
    from tests.support.monkey import Monkey

    files = [tmp_path / name for name in ("crowded.tmx", "story", "story/index.json", "missing.tmx", "")]
    monkey = Monkey(driver, 8, files)
    stay = -(-INPUTS // (ROUNDS * len(STOPS)))
    inputs, held = Counter(), []
    for _ in range(ROUNDS):
        for stop in STOPS:
            tour.go(stop)
            for turn in range(stay):
                inputs[type(driver.screen)] += 1
                monkey.act()
                if turn % 4 == 0:
                    driver.tick()
                    driver.screen.fit_window()
                if turn == 20:
                    driver.draw()
            monkey.let_go()
            assert len(driver.app.screens) <= 8
        held.append(memory(driver, tour))
    assert (inputs.total() >= INPUTS, unvisited(inputs)) == (True, set())
    # The first round fills the caches.
    growth = {name: held[-1][name] - held[1][name] for name in held[0]}
    assert growth["screens"] <= 0 and growth["widgets"] <= 0, held
    assert growth["gpu"] <= 10 and growth["blocks"] <= held[1]["blocks"] // 50, held


def test_the_sandbox_stops_a_write_outside_its_folders(tmp_path):
    with sandbox(tmp_path / "in") as attempts, pytest.raises(PermissionError):
        (tmp_path / "out").write_bytes(b"")
    assert (len(attempts), list(tmp_path.iterdir())) == (1, [])
