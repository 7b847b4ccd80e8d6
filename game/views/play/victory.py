"""The screen after a win. The win is already on disk when it shows."""

from functools import partial

from game.frame_jobs import finish
from game.rules.progress import ASSISTED, REWOUND
from game.rules.result import medals_on_offer
from game.session import campaign
from game.session.ghosts import designers_best
from game.stage.system import audio
from game.storage.bindings import Action
from game.views import lettering, theme
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.dialogs import PADDING
from game.views.input.controls import Command
from game.views.medals import MARK_BADGES, MEDAL_BADGES, NO_MEDAL
from game.views.play.pause import Option, Outcome
from game.views.play.playable import Playable
from game.views.previews import draw_picture
from game.views.story_cards import EndingScreen
from game.views.wardrobe.news import announce_keepsakes
from game.views.widgets import Icon, Label, Painting, Panel

_WIDTH = 350
_FACT = theme.ICON + 1
_MOST_FACTS = 5  # that the smallest window has room for
_REVEAL = 50


class Victory(Outcome):
    def __init__(self, play: Playable) -> None:
        super().__init__(play)
        self.win, self.report, self._pack = play.attempt.win(), play.report, play.mission.pack
        self.caption = "Secret exit!" if self.win.secret else "Victory!"
        self.bonus = self.report.bonus if self.report else None
        self._bonus_picture = finish(draw_picture(self._pack, self.bonus)) if self._pack and self.bonus else None
        self._designers = (
            designers_best(self.app.profile.progress, play.mission, self.win.exit) if self.report else None
        )
        if self.report and self.report.new_medals:
            audio.play("medal")
        announce_keepsakes(self.app)

    def build(self, area: Box) -> None:
        onward = self._onward()
        area = self.add_prompts(area, (Command.CONFIRM, "Choose"), (Action.RETRY, "Retry"))
        facts, medals = self._facts(), self._medals()
        listed = max(len(facts), len(medals)) * _FACT
        buttons = theme.ROW + (theme.ROW + 2 if onward else 0)
        fixed = 2 * PADDING + 2 * theme.LINE + listed + buttons + 3 * theme.GAP
        reveal = min(_REVEAL, max(theme.ROW, area.height - fixed - theme.GAP)) if self.bonus else 0
        box = area.centered(_WIDTH + 2 * PADDING, fixed + (reveal + theme.GAP if reveal else 0))
        self.add(Panel(box, "panel_gold" if self.win.secret else "panel"))
        heading, rest = box.inset(PADDING).cut_top(2 * theme.LINE, theme.GAP)
        self._add_heading(heading)
        if reveal:
            slot, rest = rest.cut_top(reveal, theme.GAP)
            self.add(Painting(slot, self._paint_bonus))
        foot, rest = rest.cut_bottom(buttons, theme.GAP)
        left, right = rest.inset(theme.MARGIN, 0).cut_left(_WIDTH * 6 // 11)
        for column, lines in ((left, facts), (right, medals)):
            for row, (icon, text, color) in zip(column.rows(max(len(facts), len(medals))), lines, strict=False):
                self.add(Label(row, text, color, icon=icon))
        if onward:
            self.add_options(foot.cut_top(theme.ROW)[0].columns(len(onward), 2), onward, align_left=False)
        others = [Option("Retry", "icon_retry", self.play.retry), *self.ways_out()]
        self.add_options(foot.cut_bottom(theme.ROW)[0].columns(len(others), 2), others, align_left=False)

    def _add_heading(self, box: Box) -> None:
        left, rest = box.centered(2 * lettering.width_of(self.caption) + 64, box.height).cut_left(32)
        right, middle = rest.cut_right(32)
        self.add(Label(middle, self.caption, theme.GOLD, "center", size=2))
        for side in (left, right):
            self.add(Icon(side, "secret_exit_open" if self.win.secret else "icon_trophy"))

    def _paint_bonus(self, canvas: Canvas) -> None:
        assert self._pack and self.bonus and self.report
        canvas.patch("card_gold")
        box, title = canvas.box.inset(4), self._pack.level(self.bonus).title
        news = "Bonus level unlocked" if self.report.bonus_is_new else "It leads to the bonus level"
        if box.height < 2 * theme.LINE:
            canvas.text(f"{news}: {title}", box, theme.GOLD, "center")
            return
        if self._bonus_picture:
            slot, box = box.cut_left(110, theme.MARGIN)
            canvas.photo(self._bonus_picture, slot, cover=True)
        top, bottom = box.centered(box.width, 3 * theme.LINE).cut_top(theme.LINE)
        canvas.text(news, top)
        is_roomy = 2 * lettering.width_of(title) <= bottom.width and bottom.height >= 2 * theme.LINE
        canvas.text(title, bottom, theme.GOLD, size=2 if is_roomy else 1)

    def _facts(self) -> list[tuple[str, str, theme.Color]]:
        world, win, report = self.play.world, self.win, self.report
        is_best = bool(report and report.new_best_time and not report.first_win)
        time = f"Time {lettering.clock(win.ticks)}" + ("  New best!" if is_best else "")
        carried = self.play.mission.carried_score(self.app.profile.progress)
        score = f"Score {win.score}" + (f"  Total {carried + win.score}" if carried else "")
        facts = [("icon_clock", time, theme.GOOD if is_best else theme.TEXT), ("icon_coin", score, theme.TEXT)]
        if soldiers := world.soldiers + world.soldiers_lost:
            facts.append(("icon_soldier", f"Soldiers saved {world.soldiers}/{soldiers}", theme.TEXT))
        if "unseen" in medals_on_offer(world):
            facts.append(("icon_eye", f"Times spotted {world.spotted}", theme.TEXT))
        if win.eggs and report:
            eggs = "An egg" if len(win.eggs) == 1 else f"{len(win.eggs)} eggs"
            facts.append(("icon_egg", f"{eggs} for the Den", theme.GOLD))
        if world.level.is_random and len(facts) < _MOST_FACTS:
            facts.append(("icon_map", f"Seed {win.seed}", theme.MUTED))
        return facts

    def _medals(self) -> list[tuple[str, str, theme.Color]]:
        win, world, lines = self.win, self.play.world, []
        for medal in filter(win.can_earn, medals_on_offer(world)):
            icon, name = MEDAL_BADGES[medal]
            name += f" {lettering.clock(world.level.settings.par, tenths=False)}" if medal == "par" else ""
            name += f" {world.score}/{world.board.most_score}" if medal == "coins" else ""
            is_new = self.report is not None and medal in self.report.new_medals
            earned = (icon, f"{name}  New!", theme.GOLD) if is_new else (icon, name, theme.TEXT)
            lines.append(earned if medal in win.medals else (NO_MEDAL, name, theme.FAINT))
        marks = {REWOUND: win.rewound, ASSISTED: win.assisted}
        return lines + [(*MARK_BADGES[mark], theme.COOL) for mark, used in marks.items() if used]

    def _onward(self) -> list[Option]:
        pack, progress, level_id = self._pack, self.app.profile.progress, self.win.level_id
        if not (pack and self.report):
            return []
        options = []
        if self.bonus:
            options.append(
                Option("Play bonus level", "icon_secret_found", partial(self.play.go_on_to, self.bonus), True)
            )
        following = campaign.level_after(progress, pack, self.bonus or level_id)
        if endings := campaign.endings_due(progress, pack, level_id):
            leave = self.ways_out()[0].action
            ending = Option(
                "Ending", "icon_trophy", lambda: self.app.push(EndingScreen(self.app, pack, endings, leave))
            )
            options.append(ending)
        elif following and following != self.bonus:
            options.append(Option("Next level", "icon_arrow_right", partial(self.play.go_on_to, following)))
        if self._designers:
            options.append(Option("Race designer", "icon_clock", partial(self.play.race, self._designers)))
        return options
