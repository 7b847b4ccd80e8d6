"""A pack's review: length and difficulty, level by level."""

from collections.abc import Sequence

from PIL import Image

from game.session import review_words as words
from game.session.reviewing import Reviewed
from game.views import lettering, theme
from game.views.medals import MEDAL_BADGES
from game.views.review.paper import VERDICT_COLORS, Paper, slack_color

_EDGE, _HEAD, _ROW, _BAR = 12, 72, 18, 170
_LENGTH, _DIFFICULTY, _SLACK, _MEDALS, _UNNEEDED, _WIDTH = 210, 430, 650, 668, 800, 820  # where the columns are


def draw(title: str, levels: Sequence[Reviewed]) -> Image.Image:
    paper = Paper(_WIDTH, _HEAD + _ROW * len(levels) + _EDGE)
    paper.write(lettering.shorten(title, _WIDTH // 2 - _EDGE), _EDGE, 8, theme.GOLD, 2)
    _headings(paper)
    longest = max(max(each.review.usual_ticks or 1, each.review.ticks or 1) for each in levels)
    for number, each in enumerate(levels):
        y = _HEAD + number * _ROW
        paper.box(_EDGE, y, _WIDTH - 2 * _EDGE, _ROW, theme.INK if number % 2 else theme.NIGHT)
        paper.write_before(str(number + 1), _EDGE + 18, y + 3, theme.FAINT)
        paper.write(lettering.shorten(each.loaded.level.settings.title or each.id, _LENGTH - 85), _EDGE + 24, y + 3)
        _row(paper, each, y, longest)
    return paper.image


def _headings(paper: Paper) -> None:
    keys = {
        _LENGTH: ("Length", ("the win", theme.COOL), ("simulated players", theme.FAINT)),
        _DIFFICULTY: ("Difficulty, by a model", ("lose", theme.BAD), ("win, but are hit", theme.AMBER)),
    }
    for x, (heading, *colors) in keys.items():
        paper.write(heading, x, _HEAD - 30, theme.GOLD)
        for text, color in colors:
            paper.box(x, _HEAD - 13, 6, 6, color)
            paper.write(text, x + 9, _HEAD - 16, theme.MUTED)
            x += lettering.width_of(text) + 18
    paper.write_before("Slack", _SLACK, _HEAD - 30, theme.GOLD)
    paper.write_before("ticks", _SLACK, _HEAD - 16, theme.MUTED)
    paper.write("Medals", _MEDALS, _HEAD - 30, theme.GOLD)
    paper.write("X lost, ? in doubt", _MEDALS, _HEAD - 16, theme.MUTED)
    paper.write_before("Unneeded", _UNNEEDED, _HEAD - 30, theme.GOLD)


def _row(paper: Paper, each: Reviewed, y: int, longest: int) -> None:
    found, players = each.review, each.review.players
    paper.write_before(words.seconds(found.usual_ticks), _LENGTH - 5, y + 3, theme.MUTED)
    for ticks, color in ((players.median_ticks, theme.FAINT), (found.ticks, theme.COOL)):
        paper.box(_LENGTH, y + 4, _BAR * (ticks or 0) / longest, _ROW - 8, color)
    lost, hit = words.failure_share(players)
    paper.write_before(words.of_failures(players), _DIFFICULTY - 5, y + 3, theme.MUTED)
    for share, color in ((1, theme.DUSK), (lost + hit, theme.AMBER), (lost, theme.BAD)):
        paper.box(_DIFFICULTY, y + 4, _BAR * share, _ROW - 8, color)
    paper.write_before("-" if found.slack is None else str(found.slack), _SLACK, y + 3, slack_color(found.slack))
    doubtful = [(name, medal.verdict) for name, medal in found.medals.items() if medal.verdict != "possible"]
    for place, (name, verdict) in enumerate(doubtful):
        paper.icon(MEDAL_BADGES[name].icon, _MEDALS + 24 * place, y + 1)
        paper.write("X" if verdict == "impossible" else "?", _MEDALS + 24 * place + 16, y + 3, VERDICT_COLORS[verdict])
    if found.unneeded:
        paper.write_before(str(len(found.unneeded)), _UNNEEDED, y + 3, theme.COOL)
