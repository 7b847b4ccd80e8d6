"""Starts `play --watch` in the driver's window, and saves files as an editor does."""

from game.levels import load_level
from game.session.mission import Mission
from tests.support.playing import drawn_map


def watch(driver, path):
    from game.views.menu import MainMenu
    from game.views.watch.screen import WatchScreen

    driver.app.show(MainMenu(driver.app), WatchScreen(driver.app, Mission(load_level(path))))
    return driver.screen


def watch_drawing(driver, folder, drawing, legend=None, **properties):
    return watch(driver, save(folder / "drawn.tmx", drawn_map(drawing, legend, **properties)))


def save(path, content):
    """By rename, as Tiled does."""
    path.parent.mkdir(exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    draft.write_bytes(content.encode() if isinstance(content, str) else content)
    return draft.replace(path)


def reload(driver, screen, path, content):
    """Saves it, and waits until the screen has a new stage."""
    stage = screen.stage
    save(path, content)
    driver.wait_for(lambda: screen.stage is not stage)


def hero_cell(screen):
    return screen.world.level.name_of(*screen.world.board.xy(screen.world.hero.cell))


def click_cell(driver, x, y):
    driver.click_at(*driver.screen.stage.to_screen(x + 0.5, y + 0.5))
