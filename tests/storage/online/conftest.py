import keyring
import keyring.backends.fail
import pytest


@pytest.fixture(autouse=True)
def no_system_keyring(monkeypatch):
    monkeypatch.setattr(keyring, "get_keyring", keyring.backends.fail.Keyring)
    monkeypatch.setenv("PYTHON_KEYRING_BACKEND", "keyring.backends.fail.Keyring")
    monkeypatch.delenv("MAZEWICK_PASSWORD", raising=False)
