import contextlib
from pathlib import Path

import pytest

from tests.support.desktop import desktop
from tests.support.playing import CORRIDOR, drawn_map
from tests.support.waiting import wait_until
from tests.support.watching import hero_cell, reload, save, watch_drawing

pytestmark = pytest.mark.display

# No blast reaches this monster, which the prover cannot show, so it searches for its whole budget.
ENDLESS = "@.......E\n.........\n" + "_________\n" * 4 + "....m...."
LEGEND = {"E": ("exit", {"opens": "cleared"}), "m": "monster"}


def test_a_stale_check_is_ended_and_the_new_ones_verdicts_are_on_the_map(driver, tmp_path):
    (tmp_path / "proofs").mkdir()
    screen = watch_drawing(driver, tmp_path, CORRIDOR)
    driver.wait_for(lambda: screen.checker.process)
    stale = screen.checker.process
    reload(driver, screen, tmp_path / "drawn.tmx", drawn_map("E.@.R..S"))
    driver.wait_for(lambda: not screen.is_checking)
    stale.join(60)
    assert stale.exitcode not in (None, 0)
    assert [(found.grade, found.x) for found in screen.findings] == [("unbeatable", 7), ("warning", 4), ("beatable", 0)]
    assert driver.shows("Exits proven: 1 of 2")
    assert not driver.layout_faults()
    assert not list((tmp_path / "proofs").iterdir())

    from game.views import theme

    x, y = screen.stage.to_screen(7.5, 1)
    driver.press("F1")
    assert driver.screenshot().getpixel((x, driver.window.height - y)) == theme.BAD[:3]
    driver.click("Unbeatable")
    assert hero_cell(screen) == (6, 0)


def descendants(pid):
    for status in Path("/proc").glob("[0-9]*/status"):
        with contextlib.suppress(OSError):
            if f"PPid:\t{pid}\n".encode() in status.read_bytes():
                yield status.parent.name
                yield from descendants(status.parent.name)


def is_running(pid):
    with contextlib.suppress(OSError):
        return bool(Path(f"/proc/{pid}/cmdline").read_bytes())
    return False


@pytest.mark.xdotool
def test_a_designers_round_with_real_input_leaves_no_process_behind(tmp_path, home):
    path = save(tmp_path / "a.tmx", drawn_map("@#....E", title="Walled"))
    with desktop() as game:
        game.start("play", path, "--watch")
        save(path, drawn_map("@#....E", title="Edited"))
        game.wait_for("Edited")
        game.click(640, 330)
        with game.holding("Right"):
            game.wait_for("Victory!")
        assert not list(home.glob("replays/*/*"))

        save(path, drawn_map(ENDLESS, LEGEND, title="Endless", bombs=True))
        # The check, Python's bookkeeper of locks, and a worker.
        family = game.until(lambda: len(found := list(descendants(game.process.pid))) >= 3 and found)
        game.kill()
    wait_until(lambda: not any(map(is_running, family)))
