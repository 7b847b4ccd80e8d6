import json

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from game.errors import MazewickError
from game.levels import Chapter, Ending, LoadedLevel, Pack, lint_pack, load_pack, open_path, proof_names
from tests.support.packs import PLAIN, WITH_SECRET, tiny_map, write_pack
from tests.support.places import FORMATS

SAMPLE = FORMATS / "pack-index-1.json"
MAZE = "0,0=1\n1,0=2\n"


def ids(entries):
    return [entry.id for entry in entries]


def warnings(folder):
    return " | ".join(problem.message for problem in lint_pack(load_pack(folder)))


def test_the_stored_sample_of_format_1_is_read_in_full(tmp_path):
    pack = load_pack(
        write_pack(tmp_path, {"index.json": SAMPLE.read_bytes(), "a.tmx": WITH_SECRET, "gold.properties": MAZE})
    )
    assert (pack.id, pack.title, pack.author, pack.free_levels) == ("sample", "A Sample", "Nobody", 2)
    assert (pack.outline.levels, pack.outline.bonus_levels) == (("a.tmx", "again"), ("gold",))
    assert pack.carry_score
    assert pack.chapters == (Chapter("One", "a.tmx", "It begins."),)
    assert (pack.ending, pack.secret_ending) == (Ending(text="It ends."), Ending("All Found", "It really ends."))
    again = pack.load("again").level.settings
    assert (again.title, again.lives, again.hint) == ("Again", 1, "Go left.")
    assert pack.load("a.tmx").level.settings.lives == 3
    assert lint_pack(pack) == []


def test_a_folder_and_its_index_are_one_pack_and_a_map_is_a_level(tmp_path):
    write_pack(tmp_path, {"a.tmx": PLAIN}, levels=["a.tmx"])
    assert isinstance(open_path(tmp_path), Pack)
    assert open_path(tmp_path / "index.json") == open_path(tmp_path)
    assert isinstance(open_path(tmp_path / "a.tmx"), LoadedLevel)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "cp1252"])
def test_an_index_and_a_title_read_alike_in_any_encoding(tmp_path, encoding):
    index = '{\r\n"Title": "Café", "freeLevels": "0", "levels": ["Maps\\\\É.TMX"]}'
    files = {"Index.JSON": index.encode(encoding), "maps/é.tmx": tiny_map("start", Title="Thé").encode(encoding)}
    (write_pack(tmp_path / "p", {}) / "index.json").unlink()
    for name, content in files.items():
        (tmp_path / "p" / name).parent.mkdir(exist_ok=True)
        (tmp_path / "p" / name).write_bytes(content)
    pack = load_pack(tmp_path / "p")
    assert (pack.id, pack.title, pack.free_levels) == ("p", "Café", 0)
    assert [(entry.title, entry.problem) for entry in pack.all_levels] == [("Thé", None)]


def test_a_title_comes_from_the_entry_then_the_map_then_the_file(tmp_path):
    files = {
        "a.tmx": tiny_map("start", title="Own <title>"),
        "deep_end.tmx": PLAIN,
        "j.tmj": json.dumps({"properties": [{"name": "title", "value": "From JSON"}]}),
    }
    levels = [{"file": "a.tmx", "id": 1, "title": "Given"}, "a.tmx", "deep_end.tmx", "j.tmj"]
    pack = load_pack(write_pack(tmp_path, files, levels=levels))
    assert [entry.title for entry in pack.levels] == ["Given", "Own <title>", "Deep end", "From JSON"]


def test_unlisted_levels_with_a_start_are_the_bonus_levels_in_natural_order(tmp_path):
    files = dict.fromkeys(("a.tmx", "b10.tmx", "B2.TMX", "more/b3.tmx", "._b1.tmx", "other/x.tmx"), PLAIN)
    files |= {"b4.properties": MAZE, "sketch.tmx": tiny_map("exit"), "notes.json": "{}", "other/index.json": "{}"}
    pack = load_pack(write_pack(tmp_path, files, levels=["./a.tmx"]))
    assert ids(pack.bonus_levels) == ["B2.TMX", "more/b3.tmx", "b4.properties", "b10.tmx"]
    assert load_pack(write_pack(tmp_path, {}, levels=["a.tmx"], bonus_levels=[])).bonus_levels == ()


def test_a_broken_or_missing_level_hides_no_other(tmp_path):
    files = {"cut.tmx": PLAIN[:90], "good.tmx": PLAIN, "spare.tmx": b"\0\1\2"}
    pack = load_pack(write_pack(tmp_path, files, levels=["cut.tmx", "gone.tmx", "good.tmx"]))
    assert ids(pack.all_levels) == ["cut.tmx", "gone.tmx", "good.tmx"]
    assert pack.load("good.tmx").level.errors == ()
    for name in ("cut.tmx", "gone.tmx"):
        with pytest.raises(MazewickError, match=name):
            pack.load(name)
    with pytest.raises(MazewickError, match=r'Did you mean "good\.tmx"'):
        pack.load("good")
    assert "spare.tmx is left out" in warnings(tmp_path)


@pytest.mark.parametrize(
    ("index", "complaint"),
    [
        ("", "empty"),
        ('{"levels": ["a.tmx",\n}', r"line \d, column \d+"),
        ("[]", "one JSON object"),
        ("[" * 100_000, "cannot be read"),
        ('{"levels": ["\\ud800"]}', "cannot be read"),
        ("{}", 'missing the key "levels"'),
        ('{"levels": []}', "empty"),
        ('{"levels": "a.tmx"}', r"at levels: expected a \[list\], got text"),
        ('{"levels": [{"id": "a"}]}', r'at levels\[0\]: missing the key "file"'),
        ('{"levels": ["a.tmx"], "free_levels": -1}', "free_levels"),
        ('{"levels": ["a.tmx", "a.tmx"]}', '2 levels have the id "a.tmx"'),
        ('{"levels": 3, "version": 3}', 'version 3.*Update.*"release": "3"'),
        ('{"levels": ["a.tmx"], "version": 1.2}', '"release": "1.2"'),
        ('{"levels": ["a.tmx"], "version": "2.0.1"}', '"release": "2.0.1"'),
    ],
    ids=range(14),
)
def test_a_bad_index_is_named_with_the_place(tmp_path, index, complaint):
    with pytest.raises(MazewickError, match=rf"index\.json.*{complaint}"):
        load_pack(write_pack(tmp_path, {"index.json": index}))


JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.just("a.tmx"),
    lambda inner: (
        st.lists(inner, max_size=3)
        | st.dictionaries(st.sampled_from(["file", "id", "title", "properties", "lives", "first"]), inner, max_size=3)
    ),
    max_leaves=6,
)


@settings(max_examples=120, derandomize=True, deadline=None, suppress_health_check=list(HealthCheck))
@given(st.sampled_from(list(json.loads(SAMPLE.read_bytes()))), JSON)
def test_any_value_in_an_index_gives_a_pack_or_our_error(tmp_path, key, value):
    write_pack(tmp_path, {"a.tmx": PLAIN}, **({"levels": ["a.tmx"]} | {key: value}))
    try:
        pack = load_pack(tmp_path)
    except MazewickError as error:
        assert "index.json" in str(error)
    else:
        assert pack.levels
        assert all(problem.message for problem in lint_pack(pack))


def test_lint_counts_only_secrets_that_can_be_reached(tmp_path):
    files = {"a.tmx": WITH_SECRET, "plain.tmx": PLAIN, "deep.tmx": WITH_SECRET}
    assert warnings(write_pack(tmp_path, files, levels=["a.tmx"], bonus_levels=["deep.tmx", "plain.tmx"])) == ""
    late = warnings(write_pack(tmp_path, files, levels=["a.tmx"], bonus_levels=["plain.tmx", "deep.tmx"]))
    assert "more bonus levels (2) than secret exits" in late
    assert '"deep.tmx" never unlocks' in late


def test_lint_finds_slips_in_the_index(tmp_path):
    levels = [{"file": "a.tmx", "secret_hint": "Look up."}]
    chapters = [{"title": "One", "first": "b.tmx"}]
    found = warnings(
        write_pack(tmp_path, {"a.tmx": PLAIN}, levels=levels, chapters=chapters, secret_ending="!", tilte=1)
    )
    for words in ('Did you mean "title"', 'begins at "b.tmx"', "secret_hint but no", "secret_ending but no"):
        assert words in found


def test_proofs_are_named_by_id_and_exit_with_a_cell_from_the_second_on():
    exits = [("exit", 1, 2), ("secret_exit", 3, 4), ("exit", -5, 6)]
    assert proof_names("a.tmx", exits) == ["a.tmx.exit.replay", "a.tmx.secret_exit.replay", "a.tmx.exit@-5,6.replay"]


def test_no_id_becomes_a_path_or_shares_a_proof():
    level_ids = ["../a", "..", "a/b", "a\\b", "a-b", "A-b", "C:\\a", "con", "nul.tmx", "地下", "地上", "x" * 999, "a\0"]
    names = [proof_names(level_id, [("exit", 0, 0)])[0] for level_id in level_ids]
    assert len({name.lower() for name in names}) == len(level_ids)
    for name in names:
        assert name.isascii() and len(name) < 100 and not set(name) & set("/\\:\0")
        assert name.split(".")[0] not in ("", "con", "nul")


def test_null_is_the_same_as_left_out(tmp_path):
    entry = {"file": "a.tmx", "properties": None, "secret_hint": None}
    write_pack(tmp_path, {"a.tmx": PLAIN}, levels=[entry], free_levels=None, chapters=None)
    pack = load_pack(tmp_path)
    assert (pack.free_levels, [level.id for level in pack.levels]) == (1, ["a.tmx"])
