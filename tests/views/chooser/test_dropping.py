import pytest

from tests.support.dragging import file_manager

pytestmark = [pytest.mark.display, pytest.mark.xdotool]  # The second stands for a private X server.

FILES = "text/uri-list"


@pytest.mark.parametrize("types", [[FILES], ["STRING", "TEXT", "text/plain", FILES], ["text/plain"]])
def test_a_real_drop_opens_the_map_and_dropped_text_is_turned_down(driver, tmp_path, types):
    from game.views.menu import MainMenu

    path = tmp_path / "the café.properties"
    path.write_text("0,0=1\n1,0=2", encoding="utf-8")
    driver.app.show(MainMenu(driver.app))
    with file_manager(driver.window) as manager:
        manager.drop(f"{path.as_uri()}\r\n", types)
        driver.wait_for(lambda: driver.window.display.select() or manager.answer())
    assert manager.was_taken == (FILES in types)
    assert driver.app.settings.recent_files == ((str(path),) if FILES in types else ())
