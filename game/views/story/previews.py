"""What the level list needs from inside each map. Maps are read one a frame, so the list opens at once."""

from dataclasses import dataclass

from PIL import Image

from game.errors import MazewickError
from game.levels import Pack
from game.rules import World
from game.rules.result import medals_on_offer
from game.stage.thumbnails import thumbnail, thumbnail_of

_SIZE = (300, 180)


@dataclass(frozen=True)
class Preview:
    picture: Image.Image | None = None
    fingerprint: str = ""
    has_secret: bool = False
    hint: str = ""
    par: int = 0
    medals: tuple[str, ...] = ()
    problem: str = ""


def read_preview(pack: Pack, level_id: str) -> Preview:
    try:
        loaded, entry = pack.load(level_id), pack.level(level_id)
        level = loaded.level
        medals = medals_on_offer(World(level))
        # The cache knows a maze only by its file, not by the dialect that a pack reads it in.
        picture = thumbnail_of(loaded, _SIZE) if entry.dialect else thumbnail(entry.path, _SIZE, entry.overrides)
    except MazewickError as error:
        return Preview(problem=str(error))
    return Preview(picture, level.fingerprint, level.has_secret, level.settings.hint, level.settings.par, medals)
