import threading

import pytest

from game.storage.den import Den

pytestmark = pytest.mark.display


@pytest.fixture
def dialog(driver, api, monkeypatch):
    from game.views.den.tabs import open_den

    monkeypatch.setenv("MAZEWICK_POKEAPI", api.url)
    driver.app.show(open_den(driver.app))
    driver.click("Import species")
    return driver


def ask_for(driver, names):
    driver.hold("LCTRL")
    driver.press("U")
    driver.release("LCTRL")
    driver.type(names)
    driver.press("ENTER")


def wait_for(driver, text):
    driver.wait_for(lambda: driver.shows(text))


def picture_size(driver):
    from game.views.den.pictures import portrait

    den = Den(driver.app.profile)
    return portrait(den, den.creatures["pikachu"]).size


def test_an_import_tells_what_came_and_what_did_not(dialog):
    dialog.check_layout()
    ask_for(dialog, "pikachu idler nobody")
    wait_for(dialog, "Imported Pikachu.")
    assert dialog.shows("idler was not imported: it learns no damaging move")
    assert dialog.shows("Also not imported: nobody.")
    dialog.check_layout()
    assert picture_size(dialog) == (48, 48)

    dialog.click("Fetch their pictures too")
    dialog.click("Import")
    wait_for(dialog, "Imported Pikachu.")
    assert picture_size(dialog) == (40, 30)
    dialog.click("Close")
    dialog.click("Pikachu")
    dialog.click("Fight!")
    dialog.draw()
    assert dialog.shows("Pikachu")


def test_the_window_goes_on_while_the_server_is_silent_and_can_stop_it(dialog, api, home):
    asked, answer = threading.Event(), threading.Event()

    def late(reply):
        asked.set()
        answer.wait(30)
        reply.send(200, b'{"order": 9}')

    api.faults["/api/v2/version-group/2/"] = late
    before = set(threading.enumerate())
    ask_for(dialog, "pikachu")
    assert asked.wait(30)
    wait_for(dialog, "Importing pikachu")
    dialog.click("Stop")
    assert dialog.shows("Stopped.")
    answer.set()
    for thread in set(threading.enumerate()) - before:
        thread.join(30)
    assert not (home / "species").exists()


def test_a_call_without_names_is_told(dialog):
    ask_for(dialog, " ")
    wait_for(dialog, "Name at least one species")
    assert not dialog.screen.is_running


def test_an_unforeseen_error_ends_the_import_with_words(dialog, monkeypatch):
    monkeypatch.setattr("game.storage.pokeapi.conversion.to_species", lambda *_: 1 / 0)
    ask_for(dialog, "testling")
    wait_for(dialog, "ZeroDivisionError")
    assert not dialog.screen.is_running
