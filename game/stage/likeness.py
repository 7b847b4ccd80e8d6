"""Pictures of tiles and things for the interface, as Pillow images."""

from PIL import Image

from game.levels.picture import ImageSource, LoadedLevel, Tile
from game.levels.tiled.images import open_image
from game.rules.board import Piece
from game.rules.world import World
from game.stage import art
from game.stage.looks import look_of

_LONGEST_SIDE = 1024


def tile_image(tile: Tile) -> Image.Image:
    x, y, width, height = tile.region
    return open_image(tile.image).crop((x, y, x + width, y + height))


def shown_image(source: ImageSource) -> Image.Image:
    """No larger than a screen has use for."""
    image = open_image(source)
    image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE), Image.Resampling.BOX)
    return image


def own_tile_of(loaded: LoadedLevel, piece: Piece) -> Tile | None:
    origin = loaded.picture.thing_tiles.get(piece.source)
    tile = loaded.picture.tile(origin.gid) if origin else None
    return tile if tile and not tile.game_art else None


def likeness(loaded: LoadedLevel, world: World, piece: Piece) -> Image.Image:
    """The designer's tile for it, or else the game's sprite."""
    tile = own_tile_of(loaded, piece)
    image = tile_image(tile) if tile else art.image(look_of(piece).state(world, piece).sprite)
    return image.crop(image.getbbox())
