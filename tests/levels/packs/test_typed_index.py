import pytest

from game.errors import MazewickError
from game.levels.packs.index import read_document

CLEAN = {"title": "It's “ours” no. 1, #1 // too", "carry_score": True, "levels": ["maps/tower.tmx", "maps/cave.tmx"]}
TITLE = CLEAN["title"]


def read(tmp_path, text):
    (tmp_path / "index.json").write_text(text, encoding="utf-8")
    return read_document(tmp_path / "index.json")


@pytest.mark.parametrize(
    "text",
    [
        '{"title": "T", "carry_score": true, "levels": ["maps/tower.tmx", "maps/cave.tmx",],}',
        '// mine\n{"title": "T", /* a\n"b" */ "carry_score": true, # it\'s\n"levels": [L]} // end',
        "{“title”: “T”, „carry_score“: true, “levels”: [L]}",
        '{"title": "T”, "carry_score”: true, “levels": [L]}',
        "{'title': 'T', 'carry_score': True, 'levels': [L], 'author': None}",
        '{title: "T", carry_score:\u00a0TRUE, levels: [L]}',
        '```json\n{"title": "T", "carry_score": true, "levels": [L]}\n```',
        '{"title": "T"\r\n"carry_score": true\r\n"levels": ["maps/tower.tmx"\r\n"maps/cave.tmx"]}',
        r'{"title": "T", "carry_score": true, "levels": ["maps\tower.tmx", "maps\cave.tmx"]}',
    ],
    ids=range(9),
)
def test_an_index_as_people_type_it_reads_as_a_clean_one(tmp_path, text):
    text = text.replace("[L]", '["maps/tower.tmx", "maps/cave.tmx"]')
    for mark in "\"“'":
        text = text.replace(f"{mark}T", mark + TITLE)
    assert read(tmp_path, text) == CLEAN


def test_text_keeps_its_escapes_and_a_release_its_digits(tmp_path):
    found = read(tmp_path, r'{"ending": "One\nsee a.org", "title": "A "big" cave \o/", "release": 1.10,}')
    assert found == {"ending": "One\nsee a.org", "title": 'A "big" cave \\o/', "release": "1.10"}


@pytest.mark.parametrize("text", ['/* a\nb */ {\n"levels" ["a"]}', '{\n\n"levels": [a.tmx]}', '{\n\n"levels": ["a"'])
def test_what_cannot_be_mended_is_refused_with_its_line(tmp_path, text):
    with pytest.raises(MazewickError, match="line 3"):
        read(tmp_path, text)
