from functools import partial
from http.server import SimpleHTTPRequestHandler

import pytest

from game.storage.den import GUEST_STARTERS, Den
from game.storage.profiles import open_profile
from tests.support.command import mazewick, mazewick_json
from tests.support.pokeapi import api, serving  # noqa: F401


def listed():
    return {species["name"]: species for species in mazewick_json("creatures", "list")}


def test_import_adds_what_it_can_and_exits_2_for_the_rest(api):  # noqa: F811
    done = mazewick("--profile", "Ada", "creatures", "import", "pikachu", "idler", "[red]\x1b", "--api", api.url)
    assert done.returncode == 2
    assert "100%" in done.stdout
    assert "Imported pikachu (water/ice), 3 moves. It is in the collection at level 25." in done.stdout
    assert "idler was not imported" in done.stderr
    assert "\x1b" not in done.stdout + done.stderr
    assert "pikachu" in open_profile("Ada").progress.species
    species = listed()
    assert len(species) == 33
    assert species["pikachu"]["types"] == ["water", "ice"]
    assert species["pikachu"]["moves"][1].items() >= {"name": "sure-shot", "level": 12, "power": 60}.items()
    assert "pikachu (water/ice), 3 moves, imported, yours is level 25" in mazewick("creatures", "list").stdout


@pytest.mark.corpus
def test_real_replies(corpus):
    with serving(partial(SimpleHTTPRequestHandler, directory=corpus / "pokeapi")) as server:
        assert mazewick("creatures", "import", *GUEST_STARTERS, "--api", server.url).returncode == 0
        done = mazewick("creatures", "import", "abra", "raichu", "ditto", "129", "--api", server.url)
    assert [line.split()[1] for line in done.stderr.splitlines() if "no damaging move" in line] == ["abra", "ditto"]
    assert mazewick("creatures", "import", *GUEST_STARTERS, "--api", server.url).returncode == 0
    species = listed()
    learned = {
        name: {move["name"]: (move["level"], move["power"]) for move in it["moves"]} for name, it in species.items()
    }
    assert species["ivysaur"]["types"] == ["grass", "poison"]
    assert learned["pikachu"]["thunderbolt"] == (36, 90)
    assert learned["raichu"]["thunder-punch"] == (1, 75)
    assert learned["magikarp"] == {"tackle": (15, 40)}
    held = Den(open_profile()).creatures
    assert [(name, creature.level) for name, creature in held.items()][4:] == [(name, 25) for name in GUEST_STARTERS]
