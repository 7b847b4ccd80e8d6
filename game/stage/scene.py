"""Composes one view of a world: scenery, things, actors, light, then whatever glows."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import product
from operator import itemgetter
from typing import NamedTuple

from game.levels.loading import is_maze
from game.levels.picture import LoadedLevel
from game.rules.board import Piece
from game.rules.events import Event
from game.rules.geometry import TICKS_PER_SECOND, UNIT, Cell
from game.rules.sight import SIGHT_RANGE
from game.rules.world import World
from game.stage.drawing.effects import Effects
from game.stage.drawing.grids import Patch
from game.stage.drawing.painter import Light, Painter, flicker
from game.stage.drawing.quads import Batch, Extent, Quad
from game.stage.drawing.surface import Surface
from game.stage.figures.actors import Actors
from game.stage.figures.cones import Cones
from game.stage.figures.hazards import draw_hazards
from game.stage.figures.hero import draw_hero, position
from game.stage.figures.own_figures import OwnFigures
from game.stage.figures.things import Things
from game.stage.figures.warnings import draw_warning
from game.stage.hero_art import HeroArt
from game.stage.light.lighting import Lighting, LightMap
from game.stage.light.trail import SHADE, Trail
from game.stage.looks import effect_of, look_of, mind_look_of
from game.stage.looks.base import FARTHEST_LIGHT
from game.stage.looks.terrain import FILLED_PIT, open_pit
from game.stage.maps.baked import BakedLayers
from game.stage.maps.nearby import Nearby, look_around, whole_cells
from game.stage.maps.own_tiles import OwnTiles, cell_quads, top_layer, without_things
from game.stage.maps.places import dress_bare_terrain, is_chasm, place_of, rock_colour
from game.stage.maps.scenery import atlas_limit
from game.stage.secrets.finds import Secret
from game.stage.secrets.veil import LIFT_TICKS, OPEN_TICKS, Veil

_OVERHANG = 2  # Cells by which the game's own sprites can reach out of theirs.
_FLICKER_TICKS = 7  # As long as a frame of a torch's flame.


class _Showing(NamedTuple):
    """What a view holds. It is worked out again only when its cause changes."""

    cause: object
    in_view: list[Piece]
    shining: list[Piece]  # Those outside the view too.
    pits: list[Quad]


class Scene:
    """Call `paint`, add to `painter` if need be, then `draw`."""

    def __init__(self, loaded: LoadedLevel, world: World, *, is_live: bool = False) -> None:
        self.place = place_of(loaded)
        self._painted = picture = loaded.picture
        still = dress_bare_terrain(without_things(picture), loaded.level, self.place)
        self.veil = Veil(picture, still, world, self.place, parallax=is_live)
        self.scenery = self.veil.scenery
        self.backdrop = (*picture.background[:3], 255) if picture.background else rock_colour(self.place)
        self._baked = BakedLayers(self.scenery, self.backdrop) if is_live else None
        self.painter = Painter(picture)
        self.effects = Effects()
        self.hero = HeroArt()
        self.sight, self._changes = self.veil.sight_of(world), self.veil.changes
        self.omits_secrets = False
        self._own = OwnTiles(picture, self.scenery.stamps)
        self.trail = Trail(is_on=is_live and loaded.level.settings.cold_torches)
        self._things = Things(self.painter, self._own, self.trail.is_cold)
        self.actors = Actors(self.painter, self._own, OwnFigures(picture, self.scenery.stamps))
        self._cones = Cones(self.painter)
        is_sunlit = loaded.level.settings.daylight and not loaded.level.settings.dark
        self._lighting = None if is_sunlit else Lighting(self.place)
        self._ground, self._standing, self._glow = (Batch(self.scenery.stamps.atlas) for _ in range(3))
        # A maze file has no way to place a torch.
        self._has_sconces = is_maze(loaded.path) and not loaded.level.settings.dark
        self._nearby: Nearby | None = None
        self._showing: _Showing | None = None
        self._steady: tuple[object, LightMap] | None = None

    def follow(self, world: World) -> None:
        self.veil.set_clock(self.effects.now)
        if self._changes != self.veil.changes:  # A designer has turned the roofs off or on.
            self._unveiled(world, 0)
        if world.board is not self.sight.board:
            self.sight = self.veil.sight_of(world)
        self.sight.follow(world)

    def find_secrets(self, world: World, *, softly: bool) -> list[Secret]:
        """Call it whenever the hero may have moved. Gives what he has just found."""
        self.follow(world)
        found = self.veil.follow(world, softly=softly)
        if self._changes != self.veil.changes:
            is_room = any(secret.is_room for secret in found)
            self._unveiled(world, (LIFT_TICKS if is_room else OPEN_TICKS) * softly)
        return found

    def _unveiled(self, world: World, ticks: int) -> None:
        self.sight, self._changes = self.veil.sight_of(world), self.veil.changes
        self.sight.follow(world)
        if self._baked:
            self._baked.change(int(self.effects.seconds * 1000), ticks * 1000 // TICKS_PER_SECOND)

    def show(self, world: World, event: Event) -> None:
        """Starts the event's effect. What it takes off the map flies up, so that nothing just vanishes."""
        self.effects.show(effect_of(world, event), world, event)
        piece = world.board.pieces[event.piece] if event.piece >= 0 else None
        if piece and (burst := look_of(piece).leaves) and not (world.is_there(piece) or self._own.has(piece)):
            burst = burst._replace(sprite=look_of(piece).state(world, piece).sprite)
            self.effects.particles.emit(burst, piece.x + 0.5, piece.y + 0.5, self.effects.now)

    def in_cells(self, view: Extent) -> Extent:
        wide, tall = self.painter.cell
        return Extent(view.left / wide, view.top / tall, view.right / wide, view.bottom / tall)

    def is_walled_in(self, world: World, piece: Piece) -> bool:
        """Whether a wall hides it. A closed false one does, unless Tiled shows it on top of that."""
        if world.board.flags[piece.cell] & Cell.WALL and look_of(piece).hides_in_walls:
            return True
        if not world.board.flags[piece.cell] & Cell.FALSE_WALL or look_of(piece).hangs_on_walls:
            return False
        origin, wall = self._painted.thing_tiles.get(piece.source), top_layer(self._painted, piece.x, piece.y)
        return not self.veil.opened[piece.y, piece.x] and not (
            origin and (wall is None or origin.layer >= self._painted.layers.index(wall))
        )

    def is_overhung(self, piece: Piece) -> bool:
        return top_layer(self.scenery.picture, piece.x, piece.y, above=True) is not None

    def shown(self, world: World, pieces: list[Piece]) -> list[Piece]:
        there = [
            piece for piece in pieces if world.is_there(piece) and not (self.omits_secrets and look_of(piece).is_secret)
        ]
        return [piece for piece in there if not (self.is_walled_in(world, piece) or self.veil.hides(piece.x, piece.y))]

    def lights_of(self, world: World, pieces: list[Piece]) -> list[Light]:
        """What is under an `above` layer keeps dark, so that its glow does not give it away."""
        seconds = self.effects.now // _FLICKER_TICKS * _FLICKER_TICKS / TICKS_PER_SECOND * self.effects.flashing
        pieces = [piece for piece in pieces if not self.trail.is_cold(piece)] if self.trail.is_on else pieces
        lit = [(piece, light) for piece in pieces if (light := look_of(piece).light(world, piece, seconds))]
        if self.veil.is_lifting:
            lit = [(piece, light.dimmed(self.veil.opacity(piece.x, piece.y))) for piece, light in lit]
        return [light for piece, light in lit if look_of(piece).hangs_on_walls or not self.is_overhung(piece)]

    def paint(self, world: World, view: Extent, density: float, remembered: Patch | None = None) -> LightMap:
        """With the cells that the hero remembers, it paints a dark level: only what is lit and in his sight."""
        painter, effects = self.painter, self.effects
        painter.begin(density)
        self.follow(world)
        cells = whole_cells(self.in_cells(view))
        reach = max(_OVERHANG, self._own.reach)
        close, near = cells.grown(reach, reach), cells.grown(*[max(reach, FARTHEST_LIGHT)] * 2)
        if not (self._nearby and self._nearby.is_current(world, near)):
            self._nearby = look_around(world, near, with_sconces=self._has_sconces)
        _, in_view, shining, pits = self._showing = self._survey(world, self._nearby, close)

        with self.veiled():
            painter.ground += pits
            self._paint_boulders(world, self._nearby)
            draw_hazards(painter, world, near, effects)
        self._things.draw(world, in_view, effects, self._faint(in_view))
        effects.particles.draw(painter, effects.now)

        light = self._steady_light(world, cells, shining)
        for source in painter.lights + effects.particles.lights(effects.now):
            light.add(source)
        x, y = position(world)
        steadiness = flicker(effects.seconds * 0.7) if effects.flashing else 1
        if remembered is None:
            light.add_candle(x, y, 0.65 * steadiness, shadows=0.5)
            if self.trail.is_on:
                light.channels[2] = SHADE
        else:
            light.add_candle(x, y, steadiness, shadows=1)
            light.darken(x, y, remembered)
            painter.glow = [q for q in painter.glow if light.is_lit(q.x / painter.cell[0], q.y / painter.cell[1])]

        watched = cells.grown(SIGHT_RANGE + 1, SIGHT_RANGE + 1)
        actors = [actor for actor in world.actors if watched.holds(actor.px / UNIT, actor.py / UNIT)]
        actors = [actor for actor in actors if not self.veil.hides(actor.px / UNIT, actor.py / UNIT)]
        with self.veiled():
            self._cones.draw(world, [actor for actor in actors if mind_look_of(actor).watches])
            for actor in actors:
                draw_warning(painter, world, actor)
        self.actors.draw_fallen(effects)
        for actor in actors:
            spot = actor.px / UNIT, actor.py / UNIT
            if close.holds(*spot) and (remembered is None or light.is_lit(*spot)):
                with self.veiled(spot):
                    self.actors.draw(world, actor, effects)
        self._paint_roofs(close)
        draw_hero(painter, self.hero, world, effects)
        self._paint_cover(world)
        return light

    def _survey(self, world: World, nearby: Nearby, close: Extent) -> _Showing:
        cause = nearby, world.gone, world.absent, self.veil.changes, self.omits_secrets, self.painter.density
        if self._showing and self._showing.cause == cause:
            return self._showing
        pieces = self.shown(world, nearby.pieces)
        # A chasm's tiles have a brink where the floor was, so those beside a new pit are painted over too.
        beside = {cell + step for cell in nearby.new_pits for step in world.board.steps} - {*nearby.new_pits}
        holes = [*nearby.new_pits, *(cell for cell in sorted(beside) if self._is_chasm(world, cell))]
        pits = [(open_pit(world, cell), *world.board.xy(cell)) for cell in holes]
        return _Showing(
            cause,
            [piece for piece in pieces if close.holds(piece.x, piece.y)],
            [piece for piece in pieces if look_of(piece).may_shine],
            [self.painter.sprite(name, x + 0.5, y + 0.5) for name, x, y in pits],
        )

    def _is_chasm(self, world: World, cell: int) -> bool:
        picture, (x, y) = self.scenery.picture, world.board.xy(cell)
        layer = top_layer(picture, x, y) if world.flags(cell) & Cell.PIT and world.level.contains(x, y) else None
        return layer is not None and is_chasm(picture.tile(int(layer.gids[y, x])))

    @contextmanager
    def veiled(self, spot: tuple[float, float] | None = None) -> Iterator[None]:
        """What is painted meanwhile shows only as far as that spot does, or else as far as its own does."""
        mark = self.painter.mark()
        yield
        if self.veil.has_roofs and (spot is None or self.veil.opacity(*spot) < 1):
            self.painter.fade_since(mark, self.veil.opacity(*spot) if spot else self.veil.opacity)

    def _faint(self, pieces: list[Piece]) -> dict[Piece, float]:
        return {piece: self.veil.opacity(piece.x, piece.y) for piece in pieces} if self.veil.is_lifting else {}

    def _paint_roofs(self, block: Extent) -> None:
        """Those that have a designer's tiles. The rest are part of the scenery."""
        if self.veil.tiles:
            spots = product(range(int(block.left), int(block.right)), range(int(block.top), int(block.bottom)))
            roofs = {piece.source: piece for spot in spots for piece in self.veil.tiles.get(spot, ())}
            for _, piece in sorted(roofs.items()):
                if opacity := 1 - self.veil.opacity(piece.x, piece.y):
                    quads = self._own.quads(piece, self.effects.seconds)
                    self.painter.ground += [quad.faded(opacity) for quad in quads]

    def _steady_light(self, world: World, cells: Extent, pieces: list[Piece]) -> LightMap:
        """The things' own light, which is summed again only when it changes."""
        lights = self.lights_of(world, pieces)
        if self._steady is None or self._steady[0] != (cells, lights, self.sight, world.changed):
            self._steady = (cells, lights, self.sight, world.changed), LightMap(cells, self.sight)
            for source in lights:
                self._steady[1].add(source)
        return self._steady[1].copy()

    def _paint_boulders(self, world: World, nearby: Nearby) -> None:
        painter, board = self.painter, world.board
        lag = self.effects.lag
        # One that has filled a pit is gone from the world, and still has to be seen rolling in.
        sliding = {g.cell: index for index, g in self.effects.slides.items() if index >= 0 and any(lag(index, g.cell))}
        for column, row in (board.xy(cell) for cell in nearby.filled_pits if cell not in sliding):
            painter.ground.append(painter.sprite(FILLED_PIT, column + 0.5, row + 0.5))
        for cell, index in ({cell: world.boulders[cell] for cell in nearby.boulders} | sliding).items():
            piece, (column, row), (dx, dy) = board.pieces[index], board.xy(cell), lag(index, cell)
            x, y = column + 0.5 + dx, row + 0.5 + dy
            painter.shadow(x, y)
            if self._own.has(piece):
                shift = painter.place(x - piece.x - 0.5, y - piece.y - 0.5)
                painter.stand(y, *self._own.quads(piece, self.effects.seconds, shift))
            else:
                painter.stand(y, painter.sprite(look_of(piece).state(world, piece).sprite, x, y))

    def _paint_cover(self, world: World) -> None:
        """A bush is drawn again over the hero who hides in it."""
        x, y = world.board.xy(world.hero.cell)
        picture = self.scenery.picture
        if world.flags(world.hero.cell) & Cell.BUSH and (layer := top_layer(picture, x, y)) is not None:
            quads = cell_quads(self.scenery.stamps, layer, x, y)
            self.painter.stand(position(world)[1] + 0.02, *(quad.faded(0.85) for quad in quads))

    def draw(self, surface: Surface, view: Extent, light: LightMap) -> None:
        """The surface must be being drawn into."""
        painter, scenery, milliseconds = self.painter, self.scenery, int(self.effects.seconds * 1000)
        with atlas_limit():
            self._ground.show(painter.ground)
            self._standing.show([quad for _, quad in sorted(painter.standing, key=itemgetter(0))])
            self._glow.show(painter.glow)
        if self._baked:
            self._baked.draw(surface, view, painter.density, milliseconds)
        else:
            scenery.draw(scenery.below, surface, view, milliseconds)
        self._ground.draw()
        self._standing.draw()
        scenery.draw(scenery.above, surface, view, milliseconds)
        grain = (round(view.left * painter.density) + round(view.bottom * painter.density)) % 2
        if self._lighting:
            self._lighting.draw(light, self.in_cells(view), grain)
        self._glow.draw()
