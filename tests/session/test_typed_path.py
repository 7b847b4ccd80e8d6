import pytest

from game.errors import MazewickError
from game.session.typed_path import typed_path


@pytest.fixture
def file(tmp_path, monkeypatch):
    for variable in ("HOME", "USERPROFILE", "MAPS"):
        monkeypatch.setenv(variable, str(tmp_path))
    path = tmp_path / "my maps" / "Zoë's #1 (100%).tmx"
    path.parent.mkdir()
    path.touch()
    return path


@pytest.mark.parametrize(
    "typed",
    [
        "{path}",
        '  "{path}"\r\n',
        "\u201c{path}\u201d",
        "\u202a{path}",
        "{uri}",
        "'{uri}'",
        "~/my maps/{name}",
        "$MAPS/my maps/{name}",
        "my maps/../my maps/{name}",
        "my maps\\{name}",
        r"my\ maps/Zoë\'s\ \#1\ \(100%\).tmx",
    ],
)
def test_a_path_is_found_as_people_paste_it(file, tmp_path, typed):
    assert typed_path(typed.format(path=file, uri=file.as_uri(), name=file.name), tmp_path) == file


def test_a_file_that_is_not_there_keeps_the_name_that_was_typed(tmp_path):
    assert typed_path('"new file.json"', tmp_path) == tmp_path / "new file.json"


@pytest.mark.parametrize("address", ["file://[/map.tmx", "file:///a%00b.tmx"])
def test_an_address_that_is_not_one_is_refused(address):
    with pytest.raises(MazewickError, match="not a path"):
        typed_path(address)
