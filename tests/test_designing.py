"""Follows docs/designing.md. Its commands and what it says they print are read from the page itself."""

import re
import shlex
import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image

from game.levels import install_pack, installed_packs
from game.rules.progress import Win
from game.rules.replay import parse_replay, play_back
from game.storage.profiles import open_profile
from tests.support.command import mazewick
from tests.support.places import REPOSITORY

PAGE = (REPOSITORY / "docs" / "designing.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)\n```", PAGE, re.DOTALL)


def cells(sentence):
    """The numbers in the page's sentence that has a cell for each @."""
    found = re.search(re.escape(sentence).replace("@", r"(\d+),(\d+)"), " ".join(PAGE.split()))
    return [int(number) for number in found.groups()]


def run(name, folder):
    commands = [words for words in map(shlex.split, blocks("sh")) if words[:2] == ["mazewick", name]]
    results = [mazewick(*words[1:], cwd=folder) for words in commands]
    assert {done.returncode for done in results} == {0}, [done.stdout + done.stderr for done in results]
    return results[-1].stdout


def stamp(root, layer, source, targets):
    data, width = root.find(f"layer[@name='{layer}']/data"), int(root.get("width"))
    gids = data.text.split(",")
    for x, y in targets:
        gids[y * width + x] = gids[source[1] * width + source[0]]
    data.text = ",".join(gids)


def edit_as_in_tiled(project):
    """Steps 2 and 3, written as Tiled writes them."""
    tree = ElementTree.parse(project / "first.tmx")
    root, things = tree.getroot(), tree.find("objectgroup[@name='things']")
    root.find("properties/property[@name='title']").set("value", "The Nook")
    left, row, right, _ = cells("cells from @ to @")
    stamp(root, "walls", (left - 1, row), [(x, row) for x in range(left, right + 1)])
    crack = cells("the crack at @ to pick it up, and click @")
    stamp(root, "details", crack[:2], [crack[2:]])
    x, y = cells("the old secret exit, at @")
    things.remove(things.find(f"object[@type='secret_exit'][@x='{x * 16}'][@y='{y * 16 + 16}']"))
    x, y = cells("`templates/secret_exit.tx` from the **Project** view to @")
    opens = '<properties><property name="opens" propertytype="Opens" value="always"/></properties>'
    placed = f'<object id="99" template="templates/secret_exit.tx" x="{x * 16 + 9}" y="{y * 16 + 11}">{opens}</object>'
    things.append(ElementTree.fromstring(placed))
    tree.write(project / "second.tmx", "utf-8")


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    """The designer's folder after step 5."""
    folder = tmp_path_factory.mktemp("desk")
    run("new", folder)
    edit_as_in_tiled(folder / "my-pack")
    run("add", folder)
    printed = run("check", folder)
    assert [line for line in blocks("text")[0].splitlines() if line not in printed] == []
    return folder


@pytest.mark.display
def test_the_proofs_route_can_be_drawn(desk):
    run("render", desk)
    with Image.open(desk / "route.png") as picture:
        assert picture.width * 13 == picture.height * 21


def test_a_friend_with_only_the_zip_takes_both_secrets(desk, tmp_path):
    shutil.copytree(desk / "my-pack", tmp_path / "my-pack")
    run("pack", tmp_path)
    shutil.rmtree(tmp_path / "my-pack")
    install_pack(tmp_path / "my-pack.zip")

    (pack,), profile, unlocked = installed_packs(), open_profile(), []
    assert len(list(pack.proofs.iterdir())) == 6
    for entry in pack.levels:
        level, proof = pack.load(entry.id).level, (pack.proofs / f"{entry.id}.secret_exit.replay").read_text()
        end = play_back(level, parse_replay(proof))
        win = Win(entry.id, level.fingerprint, end.tick, proof, secret=end.exit.name == "secret_exit")
        bonus = profile.record_win(pack.outline, win).bonus
        unlocked.append((level.settings.title, pack.load(bonus).level.settings.title))
    assert unlocked == [("First Steps", "The Treasury"), ("The Nook", "The Vault")]
