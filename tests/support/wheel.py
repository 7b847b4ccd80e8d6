"""Builds the wheel and installs it where the checkout cannot be imported."""

import os
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path

from tests.support.places import REPOSITORY


def install_wheel(folder):
    """Returns the wheel and its `mazewick` program. The libraries are borrowed from this Python, with no network."""
    build = [sys.executable, "-m", "hatchling", "build", "--target", "wheel", "--directory", folder]
    subprocess.run(build, cwd=REPOSITORY, check=True, capture_output=True)
    (wheel,) = folder.glob("*.whl")
    environment = folder / "environment"
    venv.create(environment, symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", vars={"base": str(environment), "platbase": str(environment)})
    python = Path(paths["scripts"]) / ("python.exe" if os.name == "nt" else "python")
    install = [sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "--no-index", wheel]
    subprocess.run([*install, "--disable-pip-version-check"], check=True, capture_output=True)
    (Path(paths["purelib"]) / "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    return wheel, python.with_name("mazewick" + python.suffix)
