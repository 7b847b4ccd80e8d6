"""A level's icons put into words, for the line under the list and the card under the map."""

from collections.abc import Sequence

from game.levels import Pack
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.medals import MARK_BADGES, MEDAL_BADGES, NO_MEDAL
from game.views.play.gauges import Reading, paint_reading
from game.views.previews import Preview
from game.views.story.listing import Listed
from game.views.widgets import Widget

_SPACING = 8


def facts_of(pack: Pack, level: Listed, *, tells_secret: bool = True) -> list[Reading]:
    """Its name comes first."""
    entry, preview, record = level.entry, level.preview or Preview(), level.record
    facts = [Reading("", level.title, theme.GOLD)]
    if entry.locked:
        wins = "an earlier level" if level.wins_to_open < 2 else f"{level.wins_to_open} more levels"
        return [*facts, Reading("icon_lock", f"Win {wins} to open it", theme.MUTED)]
    if preview.problem:
        return [*facts, Reading("icon_warning", "It has a fault. Choose it to see which.", theme.BAD)]
    if entry.secret_found:
        facts.append(Reading("icon_secret_found", "Secret found"))
    elif preview.has_secret and tells_secret:
        facts.append(Reading("icon_secret_hidden", "Secret hidden", theme.MUTED))
    facts += [Reading(*badge, theme.COOL) for mark, badge in MARK_BADGES.items() if mark in record.marks]
    facts += [Reading("icon_coin", f"Best {record.best_score}")] if pack.carry_score and record.completed else []
    for medal in preview.medals:
        icon, name = MEDAL_BADGES[medal]
        name = f"Par {lettering.clock(preview.par, tenths=False)}" if medal == "par" else name
        facts.append(Reading(icon, name) if medal in record.medals else Reading(NO_MEDAL, name, theme.MUTED))
    return facts


def paint_facts(canvas: Canvas, facts: Sequence[Reading], box: Box) -> None:
    """Facts that do not fit are left out, from the last."""
    for place, fact in enumerate(facts):
        if place and fact.width > box.width:
            break
        slot, box = box.cut_left(fact.width, _SPACING)
        paint_reading(canvas, fact, slot)


class FactStrip(Widget):
    facts: tuple[Reading, ...] = ()

    def show(self, facts: list[Reading]) -> None:
        self.facts = tuple(facts)
        self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("panel_dark")
        paint_facts(canvas, self.facts, canvas.box.inset(6, 0))
