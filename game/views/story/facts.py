"""The line under the level list, which puts the focused card's icons into words."""

from game.levels import Pack
from game.session.campaign import chapter_of
from game.views import lettering, theme
from game.views.canvas import Canvas
from game.views.medals import MARK_BADGES, MEDAL_BADGES, NO_MEDAL
from game.views.play.gauges import Reading, paint_reading
from game.views.previews import Preview
from game.views.story.level_card import LevelCard
from game.views.widgets import Widget

_SPACING = 8


def facts_of(pack: Pack, card: LevelCard) -> list[Reading]:
    entry, preview, record = card.entry, card.preview or Preview(), card.record
    chapter = chapter_of(pack, entry.id)
    facts = [Reading("", f"{chapter.title}: {card.title}" if chapter else card.title, theme.GOLD)]
    if entry.locked:
        return [*facts, Reading("icon_lock", "Win an earlier level to open it", theme.MUTED)]
    if preview.problem:
        return [*facts, Reading("icon_warning", "It has a fault. Choose it to see which.", theme.BAD)]
    if entry.secret_found:
        facts.append(Reading("icon_secret_found", "Secret found"))
    elif preview.has_secret:
        facts.append(Reading("icon_secret_hidden", "Secret hidden", theme.MUTED))
    facts += [Reading(*badge, theme.COOL) for mark, badge in MARK_BADGES.items() if mark in record.marks]
    facts += [Reading("icon_coin", f"Best {record.best_score}")] if pack.carry_score and record.completed else []
    for medal in preview.medals:
        icon, name = MEDAL_BADGES[medal]
        name = f"Par {lettering.clock(preview.par, tenths=False)}" if medal == "par" else name
        facts.append(Reading(icon, name) if medal in record.medals else Reading(NO_MEDAL, name, theme.MUTED))
    return facts


class FactStrip(Widget):
    """Facts that do not fit are left out, from the last."""

    facts: tuple[Reading, ...] = ()

    def show(self, facts: list[Reading]) -> None:
        self.facts = tuple(facts)
        self.trigger_render()

    def paint(self, canvas: Canvas) -> None:
        canvas.patch("panel_dark")
        rest = canvas.box.inset(6, 0)
        for place, fact in enumerate(self.facts):
            if place and fact.width > rest.width:
                break
            box, rest = rest.cut_left(fact.width, _SPACING)
            paint_reading(canvas, fact, box)
