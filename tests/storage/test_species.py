import json
import shutil

import pytest

from game.errors import MazewickError
from game.rules.battle import Element
from game.storage.species import CREATURES, bestiary, species_id


def test_the_shipped_species_cover_every_type_and_use_every_move():
    shipped = bestiary()
    assert len(shipped.species) >= 30
    assert len(shipped.moves) >= 70
    assert {element for species in shipped.species.values() for element in species.types} == set(Element)
    assert {move.id for species in shipped.species.values() for move in species.moves_at(100)} == set(shipped.moves)


@pytest.mark.parametrize(
    ("file", "spoil", "told"),
    [
        ("moves", lambda data: data["moves"][2].update(type="cheese"), r"moves\[2\].type"),
        ("moves", lambda data: data["moves"][0].update(power=0), r"moves\[0\].power"),
        ("moves", lambda data: data["moves"].append(data["moves"][0]), "bonk is listed 2 times"),
        ("moves", lambda data: data.update(version=2), "newer version"),
        ("species", lambda data: data["species"][1].update(colour=1), "colour"),
        ("species", lambda data: data["species"][0].update(types=["ice", "ice"]), "ice .a type of thistlehog"),
        ("species", lambda data: data["species"][0]["moves"].update(nap=3), "thistlehog learns nap"),
        ("species", lambda data: data["species"][0].update(moves={"bonk": 2}), "no move at level 1"),
        ("species", lambda data: data["starters"].append("nobody"), "starter nobody"),
    ],
)
def test_a_mistake_in_the_data_is_named(tmp_path, file, spoil, told):
    for source in CREATURES.glob("*.json"):
        shutil.copy(source, tmp_path)
    path = tmp_path / f"{file}.json"
    data = json.loads(path.read_bytes())
    spoil(data)
    path.write_text(json.dumps(data), encoding="utf-8")
    with pytest.raises(MazewickError, match=f"{file}.json.*{told}"):
        bestiary(tmp_path)


def test_names_are_read_as_people_type_them():
    typed = [" PIKACHU ", "Mr. Mime", "Flabébé", "Farfetch’d", "Nidoran♀", "Type: Null", "ho_oh", "\ufeffabra"]
    ids = ["pikachu", "mr-mime", "flabebe", "farfetchd", "nidoran-f", "type-null", "ho-oh", "abra"]
    assert [species_id(name) for name in typed] == ids
