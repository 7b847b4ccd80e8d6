"""The hero on the map."""

from game.levels.picture import Point
from game.levels.world_map import Place, Road
from game.stage.system import audio
from game.views.world.paths import Path

_SPEED = 130  # Pixels a second.
_LONGEST_WALK = 1.4  # Seconds. A longer way is walked faster.
_STEP_SECONDS = 0.22


class Walker:
    def __init__(self, place: Place) -> None:
        self.is_cheering = False
        self.put(place)

    def put(self, place: Place) -> None:
        self.place = place  # Where he stands, or is going.
        self._path, self._walked, self._speed, self._step_in = Path([place.spot]), 0.0, 0.0, 0.0

    def walk(self, roads: list[Road]) -> None:
        """They go on from where he is going."""
        if roads:
            ahead = [*self._path.rest(self._walked), *(point for road in roads for point in road.points[1:])]
            self.place, self._path, self._walked = roads[-1].end, Path(ahead), 0.0
            self._speed = max(_SPEED, self._path.length / _LONGEST_WALK)

    def update(self, seconds: float) -> None:
        if self.is_walking:
            self._walked = min(self._path.length, self._walked + self._speed * seconds)
            self._step_in -= seconds
            if self._step_in <= 0:
                self._step_in = _STEP_SECONDS
                audio.play("step")

    @property
    def is_walking(self) -> bool:
        return self._walked < self._path.length

    @property
    def spot(self) -> Point:
        return self._path.at(self._walked)

    @property
    def pose(self) -> str:
        if self.is_walking:
            return f"hero_walk_{self._path.facing(self._walked)}"
        return "hero_cheer" if self.is_cheering else "hero_idle_down"
