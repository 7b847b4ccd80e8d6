"""One level's review: its map, marked, beside what the marks mean."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from PIL import Image, ImageEnhance

from game.prover.review.findings import Spot
from game.rules import World
from game.session import review_words as words
from game.session.reviewing import Reviewed
from game.stage.pictures import poster, route
from game.views import lettering, theme
from game.views.medals import MEDAL_BADGES
from game.views.review.paper import SCALE, VERDICT_COLORS, Paper, slack_color
from game.views.theme import LINE, Color

_PANEL = 250
_EDGE = 12
_HEAD = 40
_INDENT = 22
_LARGEST_MAP = 1200
_SMALLEST_MAP = 400
_MOST_LISTED = 12
_COUNTED_HITS = 3
_HIT: Color = (235, 60, 70, 255)


class _Entry(NamedTuple):
    text: str
    color: Color = theme.MUTED
    icon: str = ""
    tag: str = ""  # It also marks `spot` on the map.
    spot: Spot | None = None
    is_heading: bool = False

    @property
    def lines(self) -> tuple[str, ...]:
        return lettering.wrap(self.text, _PANEL - 2 * theme.MARGIN - _INDENT * bool(self.icon or self.tag))

    @property
    def height(self) -> int:
        return max(len(self.lines) * LINE, theme.ICON * bool(self.icon)) + 3 + 8 * self.is_heading


def draw(each: Reviewed, seed: int) -> Image.Image:
    """It needs an open window."""
    level, picture, entries = each.loaded.level, _map(each, seed), list(_entries(each))
    wide, tall = picture.width // SCALE, picture.height // SCALE
    height = max(tall, sum(entry.height for entry in entries) + theme.MARGIN)
    paper = Paper(wide + _PANEL + 3 * _EDGE, _HEAD + height + _EDGE)
    paper.write(lettering.shorten(level.settings.title or each.id, (wide + _PANEL) // 2), _EDGE, 8, theme.GOLD, 2)
    top = _HEAD + (height - tall) // 2
    paper.box(_EDGE, _HEAD, wide, height, theme.NIGHT)
    paper.image.paste(picture, (_EDGE * SCALE, top * SCALE))
    cell_width, cell_height = wide / level.width, tall / level.height

    def centre(spot: Spot) -> tuple[float, float]:
        return _EDGE + (spot[0] + 0.5) * cell_width, top + (spot[1] + 0.5) * cell_height

    hits, reach = each.review.players.hits, max(7, cell_width * 0.62)
    for spot, count in reversed(hits):
        x, y = centre(spot)
        radius = reach * (0.3 + 0.7 * math.sqrt(count / max(hits[0][1], each.review.players.runs / 4)))
        paper.pen.circle((x * SCALE, y * SCALE), radius * SCALE, theme.faded(_HIT, 150), _HIT, SCALE)
    for spot, count in hits[:_COUNTED_HITS]:
        x, y = centre(spot)
        paper.write(str(count), x - lettering.width_of(str(count)) / 2, y - LINE / 2, theme.WHITE)
    tags_at: dict[Spot, int] = {}
    for entry in entries:
        if entry.spot:
            (x, y), stacked = centre(entry.spot), tags_at.get(entry.spot, 0)
            tags_at[entry.spot] = stacked + 1
            corners = [SCALE * edge for edge in (x - reach, y - reach, x + reach, y + reach)]
            paper.pen.rounded_rectangle(corners, 3 * SCALE, outline=theme.INK, width=3 * SCALE)
            paper.pen.rounded_rectangle(corners, 3 * SCALE, outline=entry.color, width=2 * SCALE)
            paper.tag(entry.tag, x + stacked * (LINE + 2), y - reach - LINE / 2, entry.color)
    _panel(paper, entries, wide + 2 * _EDGE, height)
    return paper.image


def _map(each: Reviewed, seed: int) -> Image.Image:
    """Dimmed, so that the route and the marks stand out."""
    loaded = each.loaded
    image = poster.overview(loaded, World(loaded.level, seed))
    longest = max(image.size) / SCALE
    if longest > _LARGEST_MAP:
        image = image.reduce(math.ceil(longest / _LARGEST_MAP))
    elif (times := min(2, int(1.5 * _SMALLEST_MAP / longest))) > 1:
        image = image.resize((image.width * times, image.height * times), Image.Resampling.NEAREST)
    image = ImageEnhance.Brightness(ImageEnhance.Color(image).enhance(0.7)).enhance(0.8)
    if win := each.review.win:
        route.draw_route(image, poster.cells_of(loaded.picture), loaded.picture, route.trace(loaded.level, win))
    return image


def _entries(each: Reviewed) -> Iterator[_Entry]:
    found, level = each.review, each.loaded.level
    if found.win:
        yield _Entry("The win", is_heading=True)
        yield _Entry(f"{words.seconds(found.ticks)}, drawn from blue to red")
    yield _Entry("Medals", is_heading=True)
    for name, medal in found.medals.items():
        badge, color = MEDAL_BADGES[name], VERDICT_COLORS[medal.verdict]
        yield _Entry(f"{badge.name}: {medal.verdict}", color, badge.icon)
        if medal.verdict == "impossible":
            yield _Entry(medal.reason, color, tag="X", spot=medal.spot)
    if found.win:
        yield _Entry("A win can do without", is_heading=True)
        for number, thing in enumerate(found.unneeded[:_MOST_LISTED], 1):
            yield _Entry(words.of_unneeded(thing), theme.COOL, tag=str(number), spot=thing.spot)
        if not found.unneeded or found.unneeded[_MOST_LISTED:]:
            yield _Entry(
                f"and {len(found.unneeded) - _MOST_LISTED} more"
                if found.unneeded
                else "nothing, as far as the search could tell"
            )
        yield _Entry("Slack", is_heading=True)
        tag = "T" if found.tightest else ""
        yield _Entry(words.of_slack(level, found), slack_color(found.slack), tag=tag, spot=found.tightest)
        yield _Entry("Simulated players (a model)", is_heading=True)
        yield from map(_Entry, words.of_players(level, found.players))
        if found.players.hits:
            yield _Entry("Red discs show where they are hit", _HIT)
    if found.notes:
        yield _Entry("Notes", is_heading=True)
    for note in found.notes:
        yield _Entry(note.text, theme.AMBER, tag="!", spot=note.spot)


def _panel(paper: Paper, entries: list[_Entry], left: int, height: int) -> None:
    paper.box(left, _HEAD, _PANEL, height, theme.NIGHT)
    x, y = left + theme.MARGIN, _HEAD
    for entry in entries:
        top = y + 7 * entry.is_heading + 2 * bool(entry.icon)
        if entry.is_heading:
            paper.box(x, top + LINE, _PANEL - 2 * theme.MARGIN, 1, theme.DUSK)
        elif entry.icon:
            paper.icon(entry.icon, x, y)
        elif entry.tag:
            paper.tag(entry.tag, x + theme.ICON / 2, top + LINE / 2, entry.color)
        for number, line in enumerate(entry.lines):
            color = theme.GOLD if entry.is_heading else entry.color
            paper.write(line, x + _INDENT * bool(entry.icon or entry.tag), top + number * LINE, color)
        y += entry.height
