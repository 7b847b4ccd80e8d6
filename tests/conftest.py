"""Deselects tests whose tools are missing, says what to install, and gives every test its own data folder."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

from tests.support.display import xvfb
from tests.support.places import REPOSITORY
from tests.support.wheel import install_wheel

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")

# CI sets this: nothing may then be deselected or skipped.
REQUIRE_ALL = bool(os.environ.get("MAZEWICK_REQUIRE_ALL"))
WITHOUT = os.environ.get("MAZEWICK_WITHOUT", "").split(",")  # Markers that are excused from that.
ADVICE = {
    "display": "a display with OpenGL 3.3; on Debian: xvfb xauth libgl1 libglx-mesa0 libgl1-mesa-dri libfontconfig1",
    "xdotool": "xdotool, xprop and Xvfb; on Debian: xdotool x11-utils xvfb",
    "tiled": "Tiled, with tiled and tmxrasterizer on PATH; on Debian: tiled",
    "couchdb": "CouchDB 3, on PATH or named in MAZEWICK_COUCHDB",
    "glslang": "glslangValidator on PATH; on Debian: glslang-tools",
    "corpus": "MAZEWICK_CORPUS set to the folder that holds mazes/ and pokeapi/",
}
_WINDOW_PROBE = "from game.stage.system.window import open_window; open_window((64, 64), visible=False)"


@cache
def is_available(need):
    match need:
        case "display":
            probe = [sys.executable, "-c", _WINDOW_PROBE]
            return subprocess.run(probe, cwd=REPOSITORY, capture_output=True).returncode == 0
        case "xdotool":
            return all(map(shutil.which, ("xdotool", "xprop", "setxkbmap", "Xvfb"))) and is_available("display")
        case "tiled":
            return bool(shutil.which("tiled") and shutil.which("tmxrasterizer"))
        case "couchdb":
            return bool(shutil.which(os.environ.get("MAZEWICK_COUCHDB") or "couchdb"))
        case "glslang":
            return bool(shutil.which("glslangValidator"))
        case "corpus":
            return bool(os.environ.get("MAZEWICK_CORPUS")) and Path(os.environ["MAZEWICK_CORPUS"]).is_dir()


def pytest_configure(config):
    # A private display even where there is a real one: tests must not take the keyboard from whoever runs them.
    if shutil.which("Xvfb") and sys.platform == "linux":
        stack = ExitStack()
        config.add_cleanup(stack.close)
        os.environ["DISPLAY"] = stack.enter_context(xvfb())
    os.environ["PYTHON_KEYRING_BACKEND"] = "keyring.backends.fail.Keyring"
    for name in ("MAZEWICK_PROFILE", "MAZEWICK_PASSWORD"):
        os.environ.pop(name, None)
    os.environ["WAKEPY_FAKE_SUCCESS"] = "1"
    os.environ["MAZEWICK_POKEAPI"] = "none"  # Not a URL, so no test can reach the real service.
    required = [need for need in ADVICE if REQUIRE_ALL and need not in WITHOUT]
    if missing := [ADVICE[need] for need in required if not is_available(need)]:
        raise pytest.UsageError("Every test is required, but this is missing: " + "; ".join(missing))


def pytest_itemcollected(item):
    if "driver" in item.fixturenames:
        item.add_marker("display")


def pytest_collection_modifyitems(config, items):
    lacking = {
        item for item in items if any(m.name in ADVICE and not is_available(m.name) for m in item.iter_markers())
    }
    if lacking:
        config.hook.pytest_deselected(items=list(lacking))
        items[:] = [item for item in items if item not in lacking]


def pytest_terminal_summary(terminalreporter):
    for need, advice in ADVICE.items():
        if not is_available(need):
            terminalreporter.write_line(f"Tests marked {need} are deselected. They need {advice}.", yellow=True)


def pytest_sessionfinish(session):
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if REQUIRE_ALL and reporter and reporter.stats.get("skipped"):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session", autouse=True)
def _home_of_shared_fixtures(tmp_path_factory):
    os.environ["MAZEWICK_HOME"] = str(tmp_path_factory.mktemp("home"))


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("MAZEWICK_HOME", str(folder))
    return folder


@pytest.fixture(scope="session")
def corpus():
    return Path(os.environ["MAZEWICK_CORPUS"]).resolve()


@pytest.fixture(scope="session")
def installed(tmp_path_factory):
    """The built wheel and the program that it installs."""
    return install_wheel(tmp_path_factory.mktemp("wheel"))
