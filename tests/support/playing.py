"""Small maps and a small story for the tests of screens."""

from textwrap import dedent
from xml.sax.saxutils import quoteattr

from game.levels import load_level, load_pack
from game.session.mission import Mission
from tests.support.ascii_level import LEGEND
from tests.support.packs import write_pack

# Walking right wins, and walking left takes the secret exit.
FORK = "#######\n#S.@$E#\n#######"
CORRIDOR = "######\n#@.$E#\n######"


def _properties(values):
    listed = "".join(f'<property name="{name}" value={quoteattr(str(value))}/>' for name, value in values.items())
    return f"<properties>{listed}</properties>"


def drawn_map(drawing, legend=None, **properties):
    """The text of a .tmx, from the same drawings as `ascii_level`."""
    legend, rows, objects = LEGEND | (legend or {}), dedent(drawing).strip("\n").splitlines(), []
    for y, row in enumerate(rows):
        for x, mark in enumerate(row):
            entries = [] if mark in ". " else legend[mark]
            for entry in entries if isinstance(entries, list) else [entries]:
                kind, values = (entry, {}) if isinstance(entry, str) else entry
                place = f'id="{len(objects) + 1}" x="{x * 16}" y="{y * 16}" width="16" height="16"'
                objects.append(f'<object type="{kind}" {place}>{_properties(values)}</object>')
    size = f'width="{max(map(len, rows))}" height="{len(rows)}" tilewidth="16" tileheight="16"'
    things = f'<objectgroup name="things">{"".join(objects)}</objectgroup>'
    return f'<map orientation="orthogonal" {size}>{_properties(properties)}{things}</map>'


def small_story(folder, **index):
    files = {
        "one.tmx": drawn_map(FORK, title="One", par=5, hint="Turn around."),
        "two.tmx": drawn_map(CORRIDOR, title="Two"),
        "three.tmx": drawn_map(CORRIDOR, title="Three"),
        "gold.tmx": drawn_map(CORRIDOR, title="Gold"),
    }
    return load_pack(write_pack(folder, files, title="Small", levels=["one.tmx", "two.tmx", "three.tmx"], **index))


def play_drawing(driver, folder, drawing, legend=None, seed=None, **properties):
    path = folder / "drawn.tmx"
    path.write_text(drawn_map(drawing, legend, **properties), encoding="utf-8")
    return play_map(driver, path, seed)


def play_map(driver, path, seed=None):
    """Starts it as `mazewick play` would, and returns the play screen."""
    from game.views.menu import MainMenu
    from game.views.play.screen import PlayScreen

    driver.app.show(MainMenu(driver.app), PlayScreen(driver.app, Mission(load_level(path), seed=seed)))
    return driver.screen


def settle(driver):
    """Runs frames until the screen has read and drawn all that it shows."""
    driver.until(lambda: not getattr(driver.screen, "is_busy", False), ticks=20_000)


def walk(driver, key, ticks):
    driver.hold(key)
    driver.tick(ticks)
    driver.release(key)


def walk_out(driver, key="RIGHT"):
    """Holds a key until another screen shows."""
    play = driver.screen
    driver.hold(key)
    driver.until(lambda: driver.screen is not play)
    driver.release(key)
