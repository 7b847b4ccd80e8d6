"""A player on a world map: what shows, what is new, and the ways between places. It decides no progress."""

import math
from collections import deque
from collections.abc import Iterable

from game.levels import Pack
from game.levels.picture import Point
from game.levels.world_map import Mark, Marks, Place, Road, WorldMap
from game.rules.geometry import Step
from game.rules.progress import Progress, StoryEntry, secret_rewards, story_list
from game.storage.profile import Profile

_STEPS: tuple[Step, ...] = ((1, 0), (-1, 0), (0, -1), (0, 1))
_FIRST_STRETCH = 8  # Pixels of a road that say which way it leaves.
_AHEAD = 0.6  # The cosine of the widest angle that still counts as a direction.


class Journey:
    def __init__(self, world: WorldMap, pack: Pack, progress: Progress) -> None:
        self.world = world
        self.entries = {entry.id: entry for entry in story_list(progress, pack.outline)}
        rewards = secret_rewards(progress, pack.outline)
        self.marks = frozenset(mark for entry in self.entries.values() for mark in _marks_of(entry))
        self.places: dict[Place, StoryEntry] = {}  # Those that show.
        for place in world.places:
            entry = self.entries.get((rewards.get(place.level) if place.is_secret else place.level) or "")
            if entry and place.needs <= self.marks:
                self.places[place] = entry
        self.roads = [r for r in world.roads if r.needs <= self.marks and self.places.keys() >= {r.start, r.end}]
        self._leaving: dict[Place, list[Road]] = {place: [] for place in self.places}
        for road in self.roads:
            self._leaving[road.start].append(road)
            self._leaving[road.end].append(road.reversed())
        self._key = f"map.{pack.id}"
        told = set(progress.chosen(self._key))
        visible = world.marks_needed.union(place.opened_by for place in world.places)
        # A door cannot be seen to open if it was never shut, or if the player has already been through it.
        given = [e for e in story_list(Progress(), pack.outline) if not e.locked]
        given += [e for e in self.entries.values() if e.completed and not e.bonus]
        visible -= {Mark("open", entry.id) for entry in given}
        self.news: Marks = frozenset(mark for mark in self.marks & visible if _spelt(mark) not in told)

    def mark_seen(self, profile: Profile, marks: Iterable[Mark]) -> None:
        """Until this is called, they stay news, however the game ends."""
        if seen := self.news.intersection(marks):
            self.news -= seen
            profile.choose(self._key, *sorted({*profile.progress.chosen(self._key), *map(_spelt, seen)}))

    def place_of(self, level_id: str | None) -> Place | None:
        return next((place for place, entry in self.places.items() if entry.id == level_id), None)

    def unplaced(self) -> list[StoryEntry]:
        """The open levels that only the list leads to."""
        placed = {entry.id for entry in self.places.values()}
        return [entry for entry in self.entries.values() if not entry.locked and entry.id not in placed]

    def in_order(self) -> list[Place]:
        """As the list has them."""
        rank = {level: number for number, level in enumerate(self.entries)}
        return sorted(self.places, key=lambda place: rank[self.places[place].id])

    def way(self, start: Place, end: Place) -> list[Road] | None:
        """The fewest roads that lead there, or None if none do."""
        ways: dict[Place, list[Road]] = {start: []}
        waiting = deque([start])
        while waiting and end not in ways:
            for road in self._leaving[waiting.popleft()]:
                if road.end not in ways:
                    ways[road.end] = [*ways[road.start], road]
                    waiting.append(road.end)
        return ways.get(end)

    def toward(self, here: Place, step: Step) -> Place | None:
        """Where a direction leads: along the road that is given it, or else to the nearest place that way."""
        if road := self._by_direction(here).get(step):
            return road.end
        ahead = {place: _cosine(here.spot, place.spot, step) for place in self.places}
        near = (place for place, cosine in ahead.items() if cosine > _AHEAD)
        return min(near, key=lambda place: math.dist(here.spot, place.spot) / ahead[place] ** 2, default=None)

    def _by_direction(self, here: Place) -> dict[Step, Road]:
        """Each road gets a direction of its own, the best fit first, so that none hides another."""
        fits = []
        for road in self._leaving[here]:
            first = next((p for p in road.points if math.dist(p, here.spot) >= _FIRST_STRETCH), road.end.spot)
            for step in _STEPS:
                fit = 2 * _cosine(here.spot, first, step) + _cosine(here.spot, road.end.spot, step)
                fits += [(fit, step, road)] if fit > 0 else []
        given: dict[Step, Road] = {}
        for _, step, road in sorted(fits, key=lambda each: -each[0]):
            if step not in given and road not in given.values():
                given[step] = road
        return given


def _marks_of(entry: StoryEntry) -> list[Mark]:
    held = {Mark("open", entry.id): not entry.locked, Mark("won", entry.id): entry.completed}
    return [mark for mark, is_held in (held | {Mark("secret", entry.id): entry.secret_found}).items() if is_held]


def _spelt(mark: Mark) -> str:
    return f"{mark.kind}:{mark.level}"


def _cosine(start: Point, end: Point, step: Step) -> float:
    return ((end[0] - start[0]) * step[0] + (end[1] - start[1]) * step[1]) / (math.dist(start, end) or 1)
