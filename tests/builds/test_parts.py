"""What can be tested without making a build. `.ci/linux` and `.ci/windows` try whole ones."""

import os
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from game.launching import launcher
from game.packaging.icon import write_icon
from game.packaging.libraries import needed, unneeded_modules, write_licences
from tests.support.places import REPOSITORY


def test_libraries_come_with_what_they_need_and_their_licences(tmp_path):
    libraries = needed(["soundfile>=0.1", "absent; python_version < '3'"])
    assert {"soundfile", "cffi", "pycparser", "numpy"} <= set(libraries) and "pytest" not in libraries
    assert "pytest" in unneeded_modules(libraries) and "_soundfile_data" not in unneeded_modules(libraries)
    write_licences(tmp_path, libraries.values())
    texts = [path.read_text(encoding="utf-8", errors="replace") for path in tmp_path.glob("soundfile-*/*")]
    assert any("LESSER GENERAL PUBLIC" in text for text in texts), "libsndfile's own, from inside the wheel"
    assert "PYTHON SOFTWARE FOUNDATION" in (tmp_path / "Python" / "LICENSE.txt").read_text(encoding="utf-8")


@pytest.mark.parametrize("suffix", ["ico", "icns", "png"])
def test_the_icon_is_large_and_keeps_its_few_colours(tmp_path, suffix):
    with Image.open(write_icon(tmp_path / f"icon.{suffix}")) as icon:
        assert icon.width >= 256 and 3 < len(icon.convert("RGBA").getcolors()) < 32


def test_a_build_names_its_command_line_program(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "Mazewick.exe"))
    assert launcher() == (str(tmp_path / "mazewick-cli.exe"),)


def test_a_checkout_that_is_not_installed_starts_by_run_py(monkeypatch, tmp_path):
    monkeypatch.setattr("sysconfig.get_path", lambda _: str(tmp_path))
    assert launcher() == (sys.executable, str(REPOSITORY / "run.py"))


@pytest.mark.xdist_group("wheel")
def test_an_installed_game_names_its_whole_path_even_when_it_is_on_the_path(installed, tmp_path):
    program = installed[1]
    code = "from game.launching import launcher; print(*launcher())"
    python = program.with_name("python" + program.suffix)
    environment = os.environ | {"PATH": f"{program.parent}{os.pathsep}{os.environ['PATH']}", "PYTHONPATH": ""}
    assert (
        Path(subprocess.check_output([python, "-c", code], cwd=tmp_path, env=environment, text=True).strip()) == program
    )
