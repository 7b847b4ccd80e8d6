"""What the level list needs from inside each map."""

from dataclasses import dataclass

from PIL import Image

from game.errors import MazewickError
from game.frame_jobs import Steps
from game.levels import Pack
from game.rules import World
from game.rules.result import medals_on_offer
from game.stage.pictures.thumbnails import thumbnail_of_steps, thumbnail_steps

PICTURE_SIZE = (300, 180)


@dataclass(frozen=True)
class Preview:
    fingerprint: str = ""
    has_secret: bool = False
    hint: str = ""
    par: int = 0
    medals: tuple[str, ...] = ()
    problem: str = ""


def read_preview(pack: Pack, level_id: str) -> Preview:
    try:
        level = pack.load(level_id).level
        if level.errors:
            return Preview(problem=level.errors[0].message)
        medals = medals_on_offer(World(level))
    except MazewickError as error:
        return Preview(problem=str(error))
    return Preview(level.fingerprint, level.has_secret, level.settings.hint, level.settings.par, medals)


def draw_picture(pack: Pack, level_id: str) -> Steps[Image.Image | None]:
    entry = pack.level(level_id)
    try:
        # The cache knows a maze only by its file, not by the dialect that a pack reads it in.
        if entry.dialect:
            return (yield from thumbnail_of_steps(pack.load(level_id), PICTURE_SIZE, pack.hero))
        root = pack.folder if pack.is_confined else None
        return (yield from thumbnail_steps(entry.path, PICTURE_SIZE, entry.overrides, root, pack.hero))
    except MazewickError:
        return None
