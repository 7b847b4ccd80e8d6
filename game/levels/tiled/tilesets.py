"""A map's tilesets, and what each gid looks like and means."""

from bisect import bisect_right
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any, cast

import pytiled_parser
from pytiled_parser.parsers.json.tileset import parse as parse_tileset

from game.errors import printable, quoted
from game.levels.picture import GID_MASK, Frame, ImageSource, Point, Pose, Rect, Tile
from game.levels.tiled import fields
from game.levels.tiled.documents import Documents
from game.levels.tiled.faults import MapError, MissingFileError, within
from game.levels.tiled.fields import Raw
from game.levels.tiled.files import is_built_in
from game.levels.tiled.images import Images
from game.levels.tiled.properties import Properties, as_flag, lookup, read_properties
from game.rules.declaration import squash

_ANCHORS = {
    "topleft": (0, 0), "top": (0.5, 0), "topright": (1, 0),
    "left": (0, 0.5), "center": (0.5, 0.5), "right": (1, 0.5),
    "bottomleft": (0, 1), "bottom": (0.5, 1), "bottomright": (1, 1),
}  # fmt: skip
_FIGURE_WORDS = ("figure", "state")  # They sort a figure's tiles, and mean nothing to the rules.
_MOST_POSES = 256


@dataclass(frozen=True, slots=True)
class TileInfo:
    art: Tile
    anchor: Point  # For objects made from it.
    kind: str
    properties: Properties
    snaps: bool  # An object made from it moves to the middle of its cell.


class Tileset:
    def __init__(self, raw: Raw, folder: Path, images: Images, place: str = "") -> None:
        # Why a tile has no picture, by its id, or under None for all. That matters only if the map uses the tile.
        self.missing: dict[int | None, str] = {}

        def image_of(owner: Raw, tile_id: int | None) -> ImageSource | None:
            try:
                return images.of(owner, folder)
            except MissingFileError as error:
                self.missing[tile_id] = place + ("" if tile_id is None else f"tile {tile_id}: ") + str(error)
                return None

        self._sheet = image_of(raw, None)
        self._images: dict[int, ImageSource] = {}
        tiles = []
        for tile in _tile_entries(raw):
            tile_id = fields.whole(tile, "id", None, least=0)
            with within(f"tile {tile_id}"):
                if image := image_of(tile, tile_id):
                    self._images[tile_id] = image
                tiles.append(_normal_tile(tile, tile_id))
        normal = _normal_tileset(raw, has_sheet=self._sheet is not None) | {"tiles": tiles}
        self._parsed = parse_tileset(cast(Any, normal), firstgid=0, encoding="utf-8")
        self._game_art = bool(as_flag(lookup(self._parsed.properties or {}, "game_art")))
        self._snaps = bool(as_flag(lookup(self._parsed.properties or {}, "snaps")))
        self._columns, self._rows = self._count_sheet()
        self.id_count = max(self._columns * self._rows, max(self._images, default=0) + 1)
        self._figures: dict[str, list[pytiled_parser.Tile]] = {}
        for parsed in (self._parsed.tiles or {}).values():
            if figure := _word(parsed, "figure"):
                self._figures.setdefault(figure, []).append(parsed)

    def require(self, tile_id: int) -> None:
        if reason := self.missing.get(tile_id) or self.missing.get(None):
            raise MissingFileError(reason)

    @property
    def classed_ids(self) -> list[int]:
        """With those that name a pose."""
        tiles = (self._parsed.tiles or {}).values()
        return sorted(tile.id for tile in tiles if tile.class_ or _word(tile, "state") or _word(tile, "facing"))

    def info(self, tile_id: int, first_gid: int) -> TileInfo | None:
        parsed = self._parsed
        tile = (parsed.tiles or {}).get(tile_id) or pytiled_parser.Tile(id=tile_id)
        source = self._source(tile)
        if source is None:
            return None
        offset = parsed.tile_offset or (0, 0)
        frames = (frame for frame in tile.animation or () if frame.tile_id < min(self.id_count, GID_MASK - first_gid))
        kin = self._figures.get(_word(tile, "figure"), [])[:_MOST_POSES]
        art = Tile(
            *source,
            offset=(int(offset[0]), int(offset[1])),
            frames=tuple(Frame(first_gid + frame.tile_id, frame.duration) for frame in frames),
            fit_grid=parsed.tile_render_size == "grid",
            keep_aspect=parsed.fill_mode == "preserve-aspect-fit",
            game_art=self._game_art,
            poses=tuple(Pose(_word(one, "state"), _word(one, "facing"), first_gid + one.id) for one in kin),
        )
        properties = tile.properties or {}
        if kin:
            properties = {name: value for name, value in properties.items() if squash(name) not in _FIGURE_WORDS}
        anchor = _ANCHORS.get(parsed.alignment or "", (0, 1))
        return TileInfo(art, anchor, tile.class_ or "", properties, self._snaps and anchor == (0.5, 0.5))

    def _count_sheet(self) -> tuple[int, int]:
        """Like Tiled, goes by the image as it is now, and not by the counts that were saved."""
        if self._sheet is None:
            return 0, 0
        parsed = self._parsed
        spare = parsed.spacing - parsed.margin
        columns = (self._sheet.width + spare) // (parsed.tile_width + parsed.spacing)
        return max(columns, 0), max((self._sheet.height + spare) // (parsed.tile_height + parsed.spacing), 0)

    def _source(self, tile: pytiled_parser.Tile) -> tuple[ImageSource, Rect] | None:
        if image := self._images.get(tile.id):
            width = min(tile.width or image.width, image.width - tile.x)
            height = min(tile.height or image.height, image.height - tile.y)
            return (image, Rect(tile.x, tile.y, width, height)) if width > 0 and height > 0 else None
        if self._sheet is None or tile.id >= self._columns * self._rows:
            return None
        parsed = self._parsed
        row, column = divmod(tile.id, self._columns)
        x = parsed.margin + column * (parsed.tile_width + parsed.spacing)
        y = parsed.margin + row * (parsed.tile_height + parsed.spacing)
        return self._sheet, Rect(x, y, parsed.tile_width, parsed.tile_height)


class Tilesets:
    """The table of gids."""

    def __init__(self, documents: Documents, images: Images) -> None:
        self._documents = documents
        self._images = images
        self._by_path: dict[Path, Tileset] = {}
        self._by_first_gid: dict[int, Tileset] = {}
        self._first_gid_of: dict[Tileset, int] = {}
        self._first_gids: list[int] = []
        self._infos: dict[int, TileInfo | None] = {}
        self._spare_gid = GID_MASK

    def add(self, entry: Raw, folder: Path) -> Tileset:
        tileset = self._load(entry, folder)
        self._register(tileset, fields.whole(entry, "firstgid", 1, least=1, limit=GID_MASK))
        return tileset

    def adopt(self, gid: int, entry: Raw, folder: Path) -> int:
        """Renumbers a template's gid, which counts in the template's own tileset `entry`, into the map's."""
        tileset = self._load(entry, folder)
        tile_id = (gid & GID_MASK) - fields.whole(entry, "firstgid", 1)
        tileset.require(tile_id)
        if tileset not in self._first_gid_of:
            # From the far end, where no stray gid in a layer lands on it.
            self._spare_gid -= tileset.id_count
            if self._spare_gid <= 0:
                raise MapError("its tileset has more tiles than Tiled can number. Use a smaller tileset.")
            self._register(tileset, self._spare_gid)
        if not 0 <= tile_id < tileset.id_count:
            raise MapError("its tile is not in its tileset. Open the template in Tiled and give it a tile.")
        return gid & ~GID_MASK | self._first_gid_of[tileset] + tile_id

    def info(self, gid: int) -> TileInfo | None:
        """None for a gid that no tileset has a picture for."""
        gid &= GID_MASK
        if gid not in self._infos:
            first = self._first_gid_before(gid)
            self._infos[gid] = self._by_first_gid[first].info(gid - first, first) if first else None
        return self._infos[gid]

    def require(self, gid: int) -> None:
        """Refuses a tile whose image or tileset is missing."""
        if first := self._first_gid_before(gid & GID_MASK):
            self._by_first_gid[first].require((gid & GID_MASK) - first)

    @property
    def missing(self) -> list[str]:
        return [reason for tileset in self._first_gid_of for reason in tileset.missing.values()]

    def _first_gid_before(self, gid: int) -> int:
        index = bisect_right(self._first_gids, gid)
        return self._first_gids[index - 1] if index else 0

    def collect(self, gid: int, tiles: dict[int, Tile]) -> bool:
        """Adds the tile, its poses and its animation's frames to `tiles`. False if there is no such tile."""
        waiting = [gid & GID_MASK]
        while waiting:
            current = waiting.pop()
            if current not in tiles and (info := self.info(current)):
                frames = tuple(frame for frame in info.art.frames if self.info(frame.gid))
                poses = tuple(pose for pose in info.art.poses if self.info(pose.gid))
                is_whole = (frames, poses) == (info.art.frames, info.art.poses)
                tiles[current] = info.art if is_whole else replace(info.art, frames=frames, poses=poses)
                waiting += [frame.gid for frame in frames] + [pose.gid for pose in poses]
        return gid & GID_MASK in tiles

    def _register(self, tileset: Tileset, first_gid: int) -> None:
        self._by_first_gid[first_gid] = tileset
        self._first_gid_of[tileset] = first_gid
        self._first_gids.insert(bisect_right(self._first_gids, first_gid), first_gid)

    def _load(self, entry: Raw, folder: Path) -> Tileset:
        source = fields.text(entry, "source")
        if not source or is_built_in(source):  # The game has none of Tiled's own tiles, so that one is empty.
            place = f"tileset {quoted(fields.text(entry, 'name'))}"
            with within(place):
                return Tileset(entry, folder, self._images, f"{place}: ")
        with within("tileset"):
            path = self._documents.files.find(folder, source)
            if path not in self._by_path:
                self._by_path[path] = self._external(path)
        return self._by_path[path]

    def _external(self, path: Path) -> Tileset:
        try:
            raw = self._documents.load(path, "tileset")
        except MissingFileError as error:
            absent = Tileset({}, path.parent, self._images)
            absent.missing[None] = f"tileset: {error}"
            return absent
        with within(path):
            return Tileset(raw, path.parent, self._images, f"tileset: {printable(str(path))}: ")


def _word(tile: pytiled_parser.Tile, name: str) -> str:
    return squash(str(lookup(tile.properties or {}, name) or ""))


def _tile_entries(raw: Raw) -> list[Raw]:
    if not isinstance(raw.get("tiles"), dict) and "tileproperties" not in raw:
        return fields.records(raw, "tiles")
    # JSON before Tiled 1.2 keeps tiles, their properties and the properties' types in three tables by id.
    tiles, values, types = (fields.record(raw, key) for key in ("tiles", "tileproperties", "tilepropertytypes"))
    return [
        fields.record(tiles, key) | {"id": key, "properties": values.get(key), "propertytypes": types.get(key)}
        for key in tiles | values
    ]


def _normal_tileset(raw: Raw, has_sheet: bool) -> Raw:
    offset = fields.record(raw, "tileoffset")
    return {
        "tilecount": 0,
        **{key: fields.text(raw, key) for key in ("name", "objectalignment", "tilerendersize", "fillmode")},
        **{key: fields.whole(raw, key, least=1 if has_sheet else 0) for key in ("tilewidth", "tileheight")},
        **{key: fields.whole(raw, key, least=0) for key in ("margin", "spacing")},
        "tileoffset": {key: fields.whole(offset, key) for key in "xy"},
        "properties": read_properties(raw),
    }


def _normal_tile(raw: Raw, tile_id: int) -> Raw:
    return {
        "id": tile_id,
        "class": fields.class_name(raw),
        "properties": read_properties(raw),
        **{key: fields.whole(raw, key, least=0) for key in ("x", "y", "width", "height") if key in raw},
        "animation": [
            {"tileid": fields.whole(frame, "tileid", None, 0), "duration": fields.whole(frame, "duration", least=0)}
            for frame in fields.records(raw, "animation")
        ],
    }
