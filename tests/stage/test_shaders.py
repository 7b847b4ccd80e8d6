"""Every shader in the game passes the reference compiler. A driver may accept what another refuses."""

import ast
import re
import subprocess

import pytest

from tests.support.places import REPOSITORY

pytestmark = pytest.mark.glslang


def shaders_in(path):
    strings = (node.value for node in ast.walk(ast.parse(path.read_bytes())) if isinstance(node, ast.Constant))
    return [text.lstrip() for text in strings if isinstance(text, str) and text.lstrip().startswith("#version")]


def programs():
    """Each fragment shader with its module's vertex shader, or else with the one that `cover_viewport` gives it."""
    (shared,) = (text for text in shaders_in(REPOSITORY / "game/stage/drawing/surface.py") if "gl_Position" in text)
    for path in sorted((REPOSITORY / "game").rglob("*.py")):
        shaders = shaders_in(path) if b"#version" in path.read_bytes() else []
        vertices = [text for text in shaders if "gl_Position" in text]
        for number, fragment in enumerate(text for text in shaders if text not in vertices):
            (vertex,) = vertices or [shared]
            yield pytest.param(vertex, fragment, id=f"{path.stem}-{number}")


PROGRAMS = list(programs())


def complaints(folder, vertex, fragment):
    (folder / "shader.vert").write_text(vertex, encoding="utf-8")
    (folder / "shader.frag").write_text(fragment, encoding="utf-8")
    command = ["glslangValidator", "-l", "shader.vert", "shader.frag"]
    done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=30)
    found = [line for line in done.stdout.splitlines() if line.startswith(("ERROR", "WARNING"))]
    # GLSL 3.30 wants both stages to interpolate alike, which the validator does not compare.
    given = set(re.findall(r"^(\w+ )?out (\w+ \w+);", vertex, re.MULTILINE))
    taken = set(re.findall(r"^(\w+ )?in (\w+ \w+);", fragment, re.MULTILINE))
    return found + [f"unmatched: {how}{what}" for how, what in taken - given] + ["failed"] * bool(done.returncode)


@pytest.mark.parametrize(("vertex", "fragment"), PROGRAMS)
def test_a_shader_compiles_and_links(tmp_path, vertex, fragment):
    assert complaints(tmp_path, vertex, fragment) == []


def test_all_are_found_and_a_fault_is_noticed(tmp_path):
    sources = [path for path in (REPOSITORY / "game").rglob("*") if path.suffix in (".py", ".glsl", ".vert", ".frag")]
    written = sum(path.read_bytes().count(b"#version") for path in sources)
    assert len({text for program in PROGRAMS for text in program.values}) == written >= 6
    vertex, fragment = PROGRAMS[0].values
    assert complaints(tmp_path, vertex, fragment.replace("330", "330 core\nint a = 1.5;"))
    assert complaints(tmp_path, vertex, fragment.replace("noperspective ", "").replace("in vec2", "flat in vec2"))
