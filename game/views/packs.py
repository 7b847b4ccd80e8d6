"""The Packs screen: the story, the packs that the player has installed, and the others that come with the game."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from game import folders
from game.frame_jobs import Chore, Steps
from game.levels import Pack, installed_packs, load_pack
from game.levels.packs.installed import remove_pack, shipped_packs
from game.rules.progress import secrets_found
from game.views import lettering, theme
from game.views.app import App
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.dialogs import Confirm
from game.views.input.controls import SHORTCUT_INPUTS, Command
from game.views.pack_face import picture_from
from game.views.previews import draw_picture
from game.views.screen import Screen
from game.views.widgets import Button, Label, MouseButton, PagedGrid, Painting, Panel, Prompt
from game.views.widgets.displays import paint_bar

_TALLEST = 340
_REMOVE_WIDTH = 84


class PacksScreen(Screen):
    """`levels_of` makes a pack's screen. It takes the place of the one below, which shows `current`."""

    caption = "Packs"
    music = "menu"

    def __init__(self, app: App, current: Pack, levels_of: Callable[[Pack], Screen]) -> None:
        super().__init__(app)
        self._current, self._levels_of = current, levels_of
        self._covers: dict[int, Image.Image | None] = {}
        self._drawing = Chore()
        self._read_shelf()

    def _read_shelf(self) -> None:
        self._installed = installed_packs()
        taken = {pack.id for pack in self._installed}
        others = [pack for pack in shipped_packs() if pack.id not in taken]
        self.packs = [load_pack(folders.STORY), *self._installed, *others]
        self._covers, self.chosen = {}, 0

    @property
    def pack(self) -> Pack:
        return self.packs[self.chosen]

    def build(self, area: Box) -> None:
        body = self.frame(area, "Packs", ())
        rows, about = body.centered(body.width, _TALLEST).cut_left(body.width * 2 // 5, theme.GAP)
        self.add(Panel(rows, "panel_dark"))
        note, rows = rows.inset(theme.GAP).cut_bottom(2 * theme.LINE, theme.GAP)
        self.add(Label(note, "To add a pack, drop its zip on this window.", theme.FAINT, "center", wrap=True))
        grid = self.add(PagedGrid(rows, len(self.packs), self._row, start=self.chosen))
        self.first_focus = grid.control_of(self.chosen)
        self.add(Panel(about))
        inside = about.inset(7)
        foot, inside = inside.cut_bottom(theme.ROW, theme.GAP)
        slot, foot = foot.cut_right(_REMOVE_WIDTH, theme.GAP)
        self._panels = self.add(Painting(inside, self._paint_about)), self.add(Painting(foot, self._paint_progress))
        self._remove = self.add(MouseButton(slot, "Remove", self._ask_to_remove, icon="icon_cross").keyed("remove"))
        self._choose(self.chosen)

    def _won(self, pack: Pack) -> int:
        return sum(self.app.profile.progress.level(pack.id, level.id).completed for level in pack.levels)

    def _row(self, index: int, box: Box) -> Button:
        pack = self.packs[index]
        row = Button(box, pack.title, partial(self._open, pack), detail=f"{self._won(pack)}/{len(pack.levels)}")
        row.on_focus = partial(self._choose, index)
        return row

    def _choose(self, index: int) -> None:
        self.chosen = index
        self._remove.visible = can_remove = any(self.pack is pack for pack in self._installed)
        removing: list[Prompt] = [(Command.CLEAR, "Remove")] if can_remove else []
        self.prompts.show([(Command.CONFIRM, "Open"), *removing, (Command.BACK, "Back")])
        self._repaint()

    def _repaint(self) -> None:
        for panel in self._panels:
            panel.trigger_render()

    @property
    def is_busy(self) -> bool:
        return self.chosen not in self._covers

    def update(self, seconds: float) -> None:
        if self.is_busy and not self._drawing.is_busy:
            self._drawing.begin(self._draw_cover(self.chosen))
        self._drawing.advance(seconds)

    def _draw_cover(self, index: int) -> Steps[None]:
        """A pack with none shows its first level."""
        pack = self.packs[index]
        self._covers[index] = picture_from(self.app, pack.cover) or (yield from draw_picture(pack, pack.levels[0].id))
        self._repaint()

    def _paint_about(self, canvas: Canvas) -> None:
        pack, box = self.pack, canvas.box
        credit = ", ".join(
            filter(None, (pack.author and f"By {pack.author}", pack.release and f"release {pack.release}"))
        )
        words = lettering.height_of(pack.description, box.width) if pack.description else 0
        room = box.height - words - 2 * theme.LINE - 2 * theme.GAP
        frame, box = box.cut_top(min(box.width * 9 // 16, max(box.height // 3, room)), theme.GAP)
        canvas.fill(theme.INK, frame)
        if cover := self._covers.get(self.chosen):
            canvas.photo(cover, frame, cover=True)
        title, box = box.cut_top(theme.LINE)
        canvas.text(pack.title, title, theme.GOLD)
        line, box = box.cut_top(theme.LINE, theme.GAP)
        canvas.text(credit[:1].upper() + credit[1:], line, theme.FAINT)
        if words:
            canvas.text(pack.description, box.cut_top(words)[0], theme.MUTED, wrap=True)

    def _paint_progress(self, canvas: Canvas) -> None:
        pack, progress = self.pack, self.app.profile.progress
        medals = sum(len(progress.level(pack.id, level.id).medals) for level in pack.all_levels)
        bar, row = canvas.box.cut_bottom(5, 1)
        paint_bar(canvas, bar, self._won(pack) / len(pack.levels), "bar_gold")
        for icon, text in (
            ("icon_tick", f"{self._won(pack)}/{len(pack.levels)}"),
            ("icon_secret_found", str(len(secrets_found(progress, pack.outline)))),
            ("icon_medal_par", str(medals)),
        ):
            slot, row = row.cut_left(theme.ICON, 1)
            canvas.icon(icon, slot)
            slot, row = row.cut_left(lettering.width_of(text), theme.GAP)
            canvas.text(text, slot)

    def on_press(self, name: str) -> None:
        if name in SHORTCUT_INPUTS[Command.CLEAR] and self._remove.visible:
            self._ask_to_remove()
        else:
            super().on_press(name)

    def _open(self, pack: Pack) -> None:
        self.app.show(*self.app.screens[:-2], self._levels_of(pack))

    def _ask_to_remove(self) -> None:
        text = (
            f"{lettering.shorten(self.pack.title, 400)} will be deleted from this computer. "
            "Every player's progress in it is kept, and is there again if you open its zip."
        )
        self.app.push(Confirm(self.app, "Remove this pack?", text, partial(self._take_away, self.pack), "Remove"))

    def _take_away(self, pack: Pack) -> None:
        self._drawing.cancel()
        remove_pack(pack)
        self._read_shelf()
        if pack.folder == self._current.folder:
            self._current = self.packs[0]
            self.app.show(*self.app.screens[:-2], self._levels_of(self._current), self)
        self.refresh(reset=True)

    def close(self) -> None:
        self._drawing.cancel()
