import numpy as np
import pytest
from PIL import Image

from game.cli.render import command
from game.errors import MazewickError
from game.folders import BLAST_TRIAL
from tests.support.command import mazewick
from tests.support.tiled_maps import FLOOR, Maps, layer

pytestmark = pytest.mark.display


@pytest.fixture
def maze(tmp_path):
    path = tmp_path / "small.properties"
    path.write_text("0,0=1\n7,0=2\n0,2=0\n")
    return path


def rendered(path, folder, **options):
    command(path, folder / "out.png", **options)
    with Image.open(folder / "out.png") as image:
        return np.asarray(image)


def test_as_painted_needs_no_start(tmp_path):
    path = Maps(tmp_path).write(layer([[FLOOR, 0, 0, 0]] * 3))
    assert mazewick("render", path, "-o", tmp_path / "new" / "out.png", "--as-painted").returncode == 0
    pixels, tiles = (np.asarray(Image.open(tmp_path / name)) for name in ("new/out.png", "tiles.png"))
    assert pixels.shape == (48, 64, 3)
    assert (pixels[:16, :16] == tiles[:16, :16]).all() and not pixels[:, 16:].any()
    with pytest.raises(MazewickError, match="start"):
        rendered(path, tmp_path)


def test_a_packs_level_follows_the_seed(tmp_path):
    default, zero, other = (rendered(BLAST_TRIAL, tmp_path, level="arena-9", seed=seed) for seed in (None, 0, 5))
    assert (default == zero).all() and (zero != other).any()


def test_a_proof_is_drawn_where_it_went(maze, tmp_path):
    (proof := tmp_path / "proof.txt").write_text("48 right\n")
    rows, columns = (rendered(maze, tmp_path) != rendered(maze, tmp_path, proof=proof)).any(axis=2).nonzero()
    assert set(rows // 48) == {2} and set(columns // 48) == {0, 1, 2, 3, 4}


def test_a_bad_target_is_refused_and_nothing_is_lost(maze, tmp_path):
    for target, words in ((maze, "made from"), (tmp_path, "is a folder"), (maze / "out.png", "cannot be written")):
        with pytest.raises(MazewickError, match=words):
            command(maze, target)
    assert maze.read_text().startswith("0,0=1")
