from itertools import combinations

import numpy as np
from PIL import Image

from assets.source import creatures
from assets.source.palette import COLORS
from game.rules.battle import Element
from game.storage.species import CREATURES, bestiary


def pixels(path):
    with Image.open(path) as file:
        return np.array(file.convert("RGBA"))


def test_the_committed_art_is_what_its_source_builds(tmp_path, monkeypatch):
    monkeypatch.setattr(creatures, "FOLDER", tmp_path)
    creatures.build()
    built = {path.relative_to(tmp_path) for path in tmp_path.rglob("*.png")}
    assert built == {path.relative_to(CREATURES) for path in CREATURES.rglob("*.png")}
    assert [path for path in built if not np.array_equal(pixels(tmp_path / path), pixels(CREATURES / path))] == []


def test_each_species_has_its_own_shape_and_shiny_colours_on_the_palette():
    shapes = {}
    for name in bestiary().species:
        both = pixels(CREATURES / "sprites" / f"{name}.png")
        plain, shiny = np.hsplit(both, 2)
        shapes[name] = plain[..., 3] > 0
        assert min(plain.shape[:2]) >= 32
        assert (plain != shiny).any(axis=2).sum() > shapes[name].sum() / 5, name
        assert set(map(tuple, both[both[..., 3] > 0].tolist())) <= set(COLORS.values()), name
    for (one, a), (two, b) in combinations(shapes.items(), 2):
        assert (a & b).sum() / (a | b).sum() < 0.85, (one, two)


def test_each_type_has_its_own_silhouette_badge_and_missile():
    for folder in ("silhouettes", "badges", "missiles"):
        assert len({pixels(CREATURES / folder / f"{element}.png").tobytes() for element in Element}) == 18
