"""Shows what has opened since the player last looked: wins spread light and draw roads, and secrets get a ceremony."""

from collections.abc import Iterator
from dataclasses import dataclass

from game.frame_jobs import Steps
from game.levels.picture import Point
from game.levels.world_map import Marks, Place, Road
from game.session.journey import Journey
from game.stage.system import audio
from game.views.app import App
from game.views.world.camera import Camera
from game.views.world.paths import Path
from game.views.world.walker import Walker

_LONGEST_FRAME = 0.1  # Seconds. Loading must not use up the show.
_ROAD_SPEED = 130  # Pixels a second.


@dataclass
class Beat:
    """Marks that are coming into view. Each share runs from 0 to 1."""

    marks: Marks = frozenset()
    origin: Point = (0, 0)  # Where the scenery spreads from.
    scenery: float = 0
    roads: float = 0
    places: float = 0


class Reveal:
    def __init__(self, app: App, journey: Journey, camera: Camera, walker: Walker) -> None:
        self._app, self._journey, self._camera, self._walker = app, journey, camera, walker
        self.beat = Beat()
        self.secret: Place | None = None  # The one whose ceremony this is.
        self._seconds = 0.0
        self._steps: Steps[None] | None = self._show()
        if not journey.news:
            self.skip()

    @property
    def is_playing(self) -> bool:
        return self._steps is not None

    def update(self, seconds: float) -> None:
        self._seconds = min(seconds, _LONGEST_FRAME)
        if self._steps and next(self._steps, self) is self:
            self.skip()

    def skip(self) -> None:
        self._steps, self.beat, self.secret = None, Beat(), None
        self._camera.is_close, self._camera.shake, self._walker.is_cheering = False, 0, False
        self._journey.mark_seen(self._app.profile, self._journey.news)

    def _over(self, seconds: float) -> Iterator[float]:
        """The share of that time that has passed, once a frame."""
        passed = 0.0
        while passed < seconds:
            passed += self._seconds
            yield min(1.0, passed / seconds)

    def _wait(self, seconds: float) -> Steps[None]:
        for _ in self._over(seconds):
            yield

    def _secrets(self) -> list[Place]:
        journey = self._journey
        return [
            place for place in journey.in_order() if journey.places[place].bonus and place.opened_by in journey.news
        ]

    @property
    def has_secrets(self) -> bool:
        return bool(self._secrets())

    def _show(self) -> Steps[None]:
        journey = self._journey
        secrets = self._secrets()
        yield from self._wait(0.25)
        if wins := journey.news.difference(place.opened_by for place in secrets):
            yield from self._show_wins(wins)
        for place in secrets:
            yield from self._show_secret(place)

    def _roads_to(self, marks: Marks) -> list[Road]:
        roads = (turned_to(road, marks) for road in self._journey.roads)
        return [road for road in roads if marks & needs_of(road) and needs_of(road) <= self._journey.marks]

    def _show_wins(self, marks: Marks) -> Steps[None]:
        beat = self.beat = Beat(marks, self._walker.spot)
        self._walker.is_cheering = True
        if any(marks & needs for needs in self._journey.world.needs):
            audio.play("fire")
            for beat.scenery in self._over(0.8):
                yield
        beat.scenery = 1
        if roads := self._roads_to(marks):
            yield from self._draw_road(roads[-1], 0.5, 1.5)
            audio.play("exit_open")
        beat.roads = 1
        for beat.places in self._over(0.35):
            yield
        self._journey.mark_seen(self._app.profile, marks)

    def _draw_road(self, road: Road, least: float, most: float) -> Steps[None]:
        path = Path(road.points)
        for share in self._over(min(most, max(least, path.length / _ROAD_SPEED))):
            self.beat.roads, self._camera.target = share, path.at(path.length * share)
            yield

    def _show_secret(self, place: Place) -> Steps[None]:
        marks = frozenset({place.opened_by})
        beat, camera = Beat(marks, (place.spot[0], place.spot[1] - 12)), self._camera
        road = next((road for road in self._roads_to(marks) if road.end is place), None)
        self.beat, self.secret, self._walker.is_cheering = beat, place, False
        camera.is_close, camera.target = True, road.start.spot if road else place.spot
        yield from self._wait(0.8)
        if road:
            audio.play("shiny")
            yield from self._draw_road(road, 1.2, 2.2)
        beat.roads, camera.target = 1, beat.origin
        yield from self._wait(0.3)
        audio.play("rumble")
        self._app.rumble(0.5, 0.9)
        for share in self._over(1.3):
            beat.scenery = beat.places = share
            camera.shake = (-1, 1)[int(share * 26) % 2] if self._app.settings.shake and share < 1 else 0
            yield
        audio.play("fanfare_secret")
        self._walker.is_cheering = True
        yield from self._wait(1.4)
        self._journey.mark_seen(self._app.profile, marks)


def needs_of(road: Road) -> Marks:
    """What it takes for a road to be lit."""
    return road.needs | road.start.needs | road.end.needs | {road.start.opened_by, road.end.opened_by}


def turned_to(road: Road, news: Marks) -> Road:
    """A new road grows towards the new place."""
    return road.reversed() if road.start.opened_by in news and road.end.opened_by not in news else road
