import pytest

from game.storage.online.accounts import account_of
from tests.support.couchdb import on_shared_server, shared_server

pytestmark = [pytest.mark.display, *on_shared_server]


def open_form(driver):
    from game.views.players.roster import PlayersScreen

    driver.app.push(PlayersScreen(driver.app))
    driver.click("Sign in")


def fill(driver, *texts):
    for text in texts:
        driver.tick()
        driver.type(text)
        driver.press("ENTER")


def wait_for(driver, text):
    driver.wait_for(lambda: driver.shows(text))


def test_register_sync_restart_without_a_keyring_and_sign_out(driver, monkeypatch):
    monkeypatch.delenv("MAZEWICK_PASSWORD", raising=False)
    open_form(driver)
    fill(driver, shared_server().url, "window-player", "hunter2")
    wait_for(driver, "does not accept")
    assert not driver.shows("hunter2")
    driver.check_layout()
    driver.click("Register")
    wait_for(driver, "Synced")
    driver.check_layout()

    driver.restart()
    from game.views.players.account import AccountScreen

    driver.app.push(AccountScreen(driver.app))
    wait_for(driver, "Password needed")
    driver.screen.refresh(reset=True)
    fill(driver, "hunter2")
    wait_for(driver, "Synced")
    driver.click("Sign out")
    wait_for(driver, "Not signed in")
    driver.wait_for(lambda: account_of(driver.app.profile) is None)


def test_a_bad_address_is_explained_in_the_form(driver):
    open_form(driver)
    fill(driver, "ftp://localhost", "ann", "hunter2")
    assert driver.shows("Write the server's address")
    driver.check_layout()
