"""A world map in use: the chosen place, the hero's way to it, and the camera that follows."""

from collections.abc import Callable, Sequence

from game.levels import Pack
from game.levels.world_map import Place, WorldMap
from game.rules.progress import Progress
from game.session.journey import Journey
from game.views.app import App
from game.views.pack_face import hero_of
from game.views.world.camera import Camera
from game.views.world.markers import Markers, reach_of
from game.views.world.reveal import Reveal
from game.views.world.scene import Scene
from game.views.world.walker import Walker

_EYE_LEVEL = 16  # Pixels above the hero's feet.


class WorldView:
    """Call `arrive` before anything else. The map must have a place that shows."""

    def __init__(self, app: App, pack: Pack, world: WorldMap, badges_of: Callable[[str], Sequence[str]]) -> None:
        self._app, self._pack, self._world, self._badges_of = app, pack, world, badges_of
        self._scene, self._hero = Scene(world), hero_of(app, pack)
        self.camera = Camera(world.picture, (0, 0))
        self.is_roaming = False  # The mouse has moved the camera off the chosen place.

    def arrive(self, progress: Progress, standing_at: str | None, going_to: str | None, *, walks: bool) -> None:
        """The hero sets off for `going_to` when the news has been shown.

        With no news he is there at once, unless he `walks`.
        """
        journey = self.journey = Journey(self._world, self._pack, progress)
        in_order = journey.in_order()
        first_open = next((place for place in in_order if not journey.places[place].locked), in_order[0])
        start = journey.place_of(standing_at)
        if (
            start is None
            or journey.places[start].locked
            or (journey.places[start].bonus and start.opened_by in journey.news)
        ):
            won = [place for place in in_order if journey.places[place].completed and not journey.places[place].bonus]
            start = won[-1] if won else first_open
        self.chosen = journey.place_of(going_to) or start
        self.walker = Walker(start)
        self._markers = Markers(journey, self._scene.scenery.stamps, self._hero, self._badges_of)
        self.reveal = Reveal(self._app, journey, self.camera, self.walker)
        self.is_roaming = False
        if not (walks or self.reveal.is_playing or journey.places[self.chosen].locked):
            self.walker.put(self.chosen)
        self.camera.centre = self.camera.target = self.walker.spot[0], self.walker.spot[1] - _EYE_LEVEL

    @property
    def is_at_rest(self) -> bool:
        is_there = self.walker.place is self.chosen or self.journey.places[self.chosen].locked
        return is_there and not (self.reveal.is_playing or self.walker.is_walking)

    def choose(self, place: Place) -> None:
        """The hero walks there, unless it is locked."""
        self.chosen, self.is_roaming = place, False

    def look_as(self, earlier: "WorldView") -> None:
        """Takes up where the view of an earlier save of the map was."""
        self.chosen = self.journey.place_of(earlier.journey.places[earlier.chosen].id) or self.chosen
        if not self.journey.places[self.chosen].locked:
            self.walker.put(self.chosen)
        self.camera.centre, self.camera.target = earlier.camera.centre, earlier.camera.target
        self.is_roaming = earlier.is_roaming

    def place_at(self, x: float, y: float) -> Place | None:
        """Under that pixel of the window."""
        point = self.camera.on_map(x, y)
        return next((place for place in reversed(self.journey.places) if reach_of(place).holds(*point)), None)

    def update(self, seconds: float) -> None:
        self._markers.seconds += seconds
        self.reveal.update(seconds)
        walker, is_locked = self.walker, self.journey.places[self.chosen].locked
        if not self.reveal.is_playing:
            if walker.place is not self.chosen and not is_locked:
                self._set_off()
            walker.update(seconds)
            if not self.is_roaming:
                x, y = self.chosen.spot if is_locked else walker.spot
                self.camera.target = x, y - _EYE_LEVEL
        self.camera.update(seconds)

    def _set_off(self) -> None:
        if roads := self.journey.way(self.walker.place, self.chosen):
            self.walker.walk(roads)
        else:
            self.walker.put(self.chosen)

    def draw(self) -> None:
        journey, beat = self.journey, self.reveal.beat
        quads = self._markers.quads(
            self.camera.view, beat, self.walker, None if self.reveal.is_playing else self.chosen
        )
        self._scene.draw(self.camera, journey.marks - journey.news, beat, list(quads), self._markers.seconds)

    def close(self) -> None:
        self._scene.close()
