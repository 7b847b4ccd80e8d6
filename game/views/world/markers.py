"""What the game draws on a world map: roads, places with their badges, and the hero."""

import math
from collections.abc import Callable, Iterator, Sequence

import arcade

from game.levels.picture import WHITE, Look, Point, Rgba
from game.levels.world_map import Marks, Place, Road
from game.session.journey import Journey
from game.stage import art
from game.stage.camera import ART
from game.stage.drawing.quads import Extent, Quad, faded
from game.stage.hero_art import HeroArt
from game.stage.maps.free_layers import object_spot
from game.stage.maps.stamps import Stamps
from game.views.world.paths import Path
from game.views.world.reveal import Beat, needs_of, turned_to
from game.views.world.walker import Walker

_DOT_GAP = 7
_DOOR = 24  # Its height.
_DOORSTEP = 4  # Between a door and the spot in front of it.
_BADGE_STEP = 8
_SHUT: Rgba = (132, 126, 168, 255)
_MARGIN = 96


def reach_of(place: Place) -> Extent:
    """Where a click means it."""
    width, height = (place.art.width, place.art.height) if place.art else (0, 0)
    return Extent(0, -max(height, _DOOR + _DOORSTEP), 0, 0).grown(max(width / 2, 14), 8).moved(*place.spot)


def _centred(texture: arcade.Texture, x: float, y: float, color: Rgba, size: float) -> Quad:
    """On whole pixels."""
    width, height = texture.width * size, texture.height * size
    return Quad(texture, round(x - width / 2) + width / 2, round(y - height / 2) + height / 2, width, height, 0, color)


class Markers:
    def __init__(
        self, journey: Journey, stamps: Stamps, hero: HeroArt, badges_of: Callable[[str], Sequence[str]]
    ) -> None:
        self._journey, self._stamps, self._badges_of = journey, stamps, badges_of
        self._dots = {road: Path(road.points).dots(_DOT_GAP) for road in journey.roads}
        self._needs = {road: needs_of(road) for road in journey.roads}
        self._hero = hero
        self.seconds = 0.0

    def _sprite(self, name: str, x: float, y: float, color: Rgba = WHITE, size: float = 1, lag: float = 0) -> Quad:
        return _centred(art.animation(name).at(self.seconds + lag), x, y, color, size)

    def _share(self, needs: Marks, beat: Beat, share: float) -> float:
        """How far something with these needs has come into view."""
        waiting = needs & self._journey.news
        if not needs <= self._journey.marks or not waiting <= beat.marks:
            return 0
        return share if waiting else 1

    def quads(self, view: Extent, beat: Beat, walker: Walker, chosen: Place | None) -> Iterator[Quad]:
        near = view.grown(_MARGIN, _MARGIN)
        for road in self._journey.roads:
            yield from self._road(road, beat, view.grown(_DOT_GAP, _DOT_GAP))
        for place in self._journey.places:
            if near.holds(*place.spot):
                yield from self._place(place, beat)
        x, y = walker.spot
        yield self._sprite("world_glow", x, y - 16)
        yield self._sprite("shadow", x, y)
        texture, size = self._hero.animation(walker.pose).at(self.seconds), self._hero.size_on(ART)
        yield _centred(texture, x, y + 2 - texture.height * size / 2, WHITE, size)
        if chosen:
            lift = 8 if self._badges_of(self._journey.places[chosen].id) else 0
            yield self._sprite("world_pointer", chosen.spot[0], reach_of(chosen).top - lift)

    def _road(self, road: Road, beat: Beat, near: Extent) -> Iterator[Quad]:
        dots, share = self._dots[road], self._share(self._needs[road], beat, beat.roads)
        is_gilded = any(self._journey.places[end].bonus for end in (road.start, road.end))
        if 0 < share < 1 and turned_to(road, beat.marks) is not road:
            dots = dots[::-1]
        is_known = not is_gilded and self._share(road.needs | road.start.needs | road.end.needs, beat, 0)
        lit = math.ceil(len(dots) * share)
        for number, dot in enumerate(dots if is_known else dots[:lit]):
            if near.holds(*dot):
                name = "world_dot_dim" if number >= lit else "world_dot_gilded" if is_gilded else "world_dot"
                yield self._sprite(name, *dot, lag=-number * 0.09 + 1000)
        if 0 < share < 1 and lit:
            yield self._sprite("world_glow", *dots[lit - 1], size=0.5)
            yield from self._sparks(dots[lit - 1], 7, 3)

    def _place(self, place: Place, beat: Beat) -> Iterator[Quad]:
        entry, (x, y) = self._journey.places[place], place.spot
        opened = self._share(frozenset({place.opened_by}), beat, beat.places)
        risen = min(self._share(place.needs, beat, beat.places), opened if entry.bonus else 1)
        if not risen:
            return
        if opened and (entry.bonus or not entry.completed):
            yield self._sprite("world_glow", x, y - 14, faded(WHITE, opened * (0.8 + 0.2 * math.sin(self.seconds * 3))))
        door = "secret_exit_open" if entry.bonus else "exit_open" if opened else "exit_closed"
        color = WHITE if opened else _SHUT
        if place.art:
            gid = self._stamps.frame(place.art.gid, round(self.seconds * 1000))
            spot = object_spot(self._stamps.picture, place.art, Look(), gid)
            box = spot.bounds()
            spot = spot._replace(x=spot.x + x - box.centre[0], y=spot.y + y - box.bottom)
            body = [quad._replace(color=color) for quad in self._stamps.quads(self._stamps.of_tile(gid, WHITE), spot)]
        else:
            body = [self._sprite(door, x, y - _DOORSTEP - _DOOR / 2, color)]
        ground = y if place.art else y - _DOORSTEP
        for quad in body:  # It grows out of the ground.
            yield quad._replace(y=ground + (quad.y - ground) * risen, height=quad.height * risen)
        if not opened:
            yield self._sprite("world_lock", x, y - 12)
        elif opened < 1 or (entry.bonus and place.opened_by in beat.marks):
            yield from self._sparks((x, y - 16), 10 + 22 * opened, 12 if entry.bonus else 6)
        badges = self._badges_of(entry.id)
        for number, name in enumerate(badges if risen == 1 else ()):
            yield self._sprite(name, x + (number - (len(badges) - 1) / 2) * _BADGE_STEP, reach_of(place).top + 2)

    def _sparks(self, centre: Point, radius: float, count: int) -> Iterator[Quad]:
        for spark in range(count):
            angle, reach = math.tau * spark / count + self.seconds * 2, radius * (1 - spark % 2 * 0.3)
            x, y = centre[0] + reach * math.cos(angle), centre[1] + reach * math.sin(angle)
            yield self._sprite("sparkle", x, y, lag=spark * 0.13)
