"""The level list of the story, the Blast Trial or any other pack."""

from collections.abc import Container
from functools import partial

from PIL import Image

from game import folders
from game.frame_jobs import Chore, Steps
from game.levels import Pack, installed_packs, load_pack
from game.rules.progress import EXIT, StoryEntry, carried_score, secrets_found, story_list
from game.session import campaign
from game.session.ghosts import own_best
from game.session.mission import Mission
from game.session.secrets import count_secrets
from game.views import theme
from game.views.app import App
from game.views.box import Box
from game.views.dialogs import Confirm, Dialog
from game.views.input.controls import SHORTCUT_INPUTS, Command
from game.views.play.replay_screen import ReplayScreen
from game.views.play.screen import start
from game.views.previews import Preview, draw_picture, read_preview
from game.views.screen import Screen
from game.views.story.facts import FactStrip, facts_of
from game.views.story.level_card import CornerButton, LevelCard
from game.views.story_cards import EndingScreen
from game.views.widgets import Button, PagedGrid, Prompt, Widget

_CARD_WIDTH, _CARD_HEIGHT = 140, 110
_TALLEST_CARD = 124
_PAGER = 20
_STRIP = 20
_CORNER = 20


class StoryScreen(Screen):
    music = "menu"

    def __init__(self, app: App, pack: Pack | None = None, seed: int | None = None) -> None:
        super().__init__(app)
        self._seed = seed
        self.pack = pack or load_pack(folders.STORY)
        self.caption = self.pack.title
        self._previews: dict[str, Preview] = {}
        self._pictures: dict[str, Image.Image | None] = {}
        self._secrets: int | None = None  # How many the pack holds, once they are counted.
        self._drawing, self._counting = Chore(), Chore()
        self._chores = [self._drawing, self._counting]
        self._counting.begin(self._count_secrets())
        self._shelf: list[Pack] | None = None
        self._seen: tuple[object, object] = None, None
        self._opens_at: str | None = None

    def on_show_view(self) -> None:
        profile, outline = self.app.profile, self.pack.outline
        profile.settle(outline)
        if self._shelf is None:
            self._shelf = installed_packs()
        super().on_show_view()
        # The focus moves on after a first win, and otherwise to the level last played. After a hint, it stays.
        entries, last = story_list(profile.progress, outline), profile.progress.chosen(campaign.LAST_PLAYED)
        if (entries, last) != self._seen:
            onward = campaign.level_to_continue(profile.progress, self.pack) if entries != self._seen[0] else None
            self._seen, self._opens_at = (entries, last), onward or next(reversed(last), None)
            self.refresh(reset=True)

    def build(self, area: Box) -> None:
        progress, pack = self.app.profile.progress, self.pack
        self.entries = story_list(progress, pack.outline)
        body = self.frame(area, pack.title, (), note=self._note())
        columns = max(3, body.width // _CARD_WIDTH)
        body = body.centered(body.width - (body.width + 2) % columns, body.height)  # As wide as the cards are.
        strip, body = body.cut_bottom(_STRIP, 2)
        buttons = []
        if self._secrets is not None and (endings := campaign.endings_earned(progress, pack)):
            buttons.append(("Ending", lambda: self.app.push(EndingScreen(self.app, pack, endings, self.app.back))))
        if self._shelf:
            buttons.append(("Packs", lambda: self.app.push(PackChooser(self, self._shelf or []))))
        for text, action in buttons:
            slot, strip = strip.cut_right(56, 2)
            self.add(Button(slot, text, action))
        self._about = self.add(FactStrip(strip))
        rows = min(max(2, round((body.height - _PAGER) / _CARD_HEIGHT)), -(-len(self.entries) // columns))
        height = min(_TALLEST_CARD, (body.height - _PAGER) // rows - 2)
        first = next((index for index, entry in enumerate(self.entries) if entry.id == self._opens_at), 0)
        grid = PagedGrid(body, len(self.entries), self._card, row_height=height, columns=columns, start=first)
        self.first_focus = self.add(grid).control_of(first)

    def _note(self) -> str:
        progress, pack = self.app.profile.progress, self.pack
        won = sum(progress.level(pack.id, level.id).completed for level in pack.levels)
        found = len(secrets_found(progress, pack.outline))
        notes = [f"Won {won}/{len(pack.levels)}"]
        if self._secrets is None:
            notes += [f"Secrets {found}"] if found or pack.bonus_levels else []
        elif total := max(found, self._secrets):
            notes.append(f"Secrets {found}/{total}")
        notes += [f"Score {carried_score(progress, pack.outline)}"] if pack.carry_score else []
        return "   ".join(notes)

    def _card(self, index: int, box: Box) -> list[Widget]:
        entry = self.entries[index]
        number = "Bonus" if entry.bonus else str(sum(not earlier.bonus for earlier in self.entries[: index + 1]))
        record = self.app.profile.progress.level(self.pack.id, entry.id)
        card = LevelCard(box, entry, self.pack.level(entry.id).title, number, record, partial(self._play, entry))
        card.preview, card.thumbnail = self._previews.get(entry.id), self._pictures.get(entry.id)
        card.on_focus = partial(self._describe, card)
        widgets: list[Widget] = [card]
        row = box.inset(5).cut_bottom(theme.ICON + theme.LINE)[1].cut_bottom(_CORNER - 2)[0]
        for command, _ in self._extras(card):
            slot, row = row.cut_left(_CORNER, 1)
            icon = "icon_eye" if command is Command.WATCH else "mark_question"
            widgets.append(CornerButton(slot, icon, partial(self._use, command, card)))
        return widgets

    def _extras(self, card: LevelCard) -> list[tuple[Command, str]]:
        entry, preview = card.entry, card.preview
        has_hint = entry.completed and not entry.secret_found and preview and preview.has_secret and preview.hint
        extras = [(Command.WATCH, "Watch best")] if card.timed_exit else []
        return extras + ([(Command.HINT, "Hint")] if has_hint else [])

    def _describe(self, card: LevelCard) -> None:
        prompts: list[Prompt] = [] if card.entry.locked else [(Command.CONFIRM, "Play")]
        self.prompts.show([*prompts, *self._extras(card), (Command.BACK, "Back")])
        self._about.show(facts_of(self.pack, card))

    @property
    def is_busy(self) -> bool:
        return self._counting.is_busy or self._drawing.is_busy or self._card_without(self._pictures) is not None

    def update(self, seconds: float) -> None:
        """Maps are read and drawn a little in each frame, so that keys are answered meanwhile."""
        if (card := self._card_without(self._previews)) and not card.entry.locked:
            self._read(card)
            return
        if not self._drawing.is_busy and (card := self._card_without(self._pictures)):
            self._drawing.begin(self._draw(card.entry.id))
        self._chores.reverse()  # They take turns.
        next((chore for chore in self._chores if chore.is_busy), self._drawing).advance(seconds)

    def close(self) -> None:
        self._drawing.cancel()
        self._counting.cancel()

    def _cards(self) -> list[LevelCard]:
        return [control for control in self.ui.controls() if isinstance(control, LevelCard)]

    def _card_without(self, known: Container[str]) -> LevelCard | None:
        """Open ones before locked ones, and of those the focused one first."""
        lacking = (card for card in self._cards() if card.entry.id not in known)
        return min(lacking, key=lambda card: (card.entry.locked, not card.focused), default=None)

    def _read(self, card: LevelCard) -> None:
        card.preview = self._previews[card.entry.id] = read_preview(self.pack, card.entry.id)
        if self._extras(card):
            self.refresh()
        elif card.focused:
            self._describe(card)

    def _draw(self, level_id: str) -> Steps[None]:
        self._pictures[level_id] = yield from draw_picture(self.pack, level_id)
        for card in self._cards():
            if card.entry.id == level_id:
                card.thumbnail = self._pictures[level_id]
                card.trigger_render()

    def _count_secrets(self) -> Steps[None]:
        _, self._secrets = yield from count_secrets(self.app.profile.progress, self.pack)
        self.refresh()

    def on_press(self, name: str) -> None:
        card = self.ui.focus
        if isinstance(card, LevelCard):
            for command, _ in self._extras(card):
                if name in SHORTCUT_INPUTS[command]:
                    return self._use(command, card)
        return super().on_press(name)

    def _use(self, command: Command, card: LevelCard) -> None:
        if command is Command.HINT:
            self.app.push(Confirm(self.app, f"The secret of {card.title}", (card.preview or Preview()).hint))
            return
        mission = Mission.of_pack(self.pack, card.entry.id)
        if replay := own_best(self.app.profile.progress, mission, card.timed_exit or EXIT):
            self.app.push(ReplayScreen(self.app, mission, replay))
        else:
            self.app.warn("That replay cannot be read. It may be from a newer version of Mazewick.")

    def _play(self, entry: StoryEntry) -> None:
        start(self.app, Mission.of_pack(self.pack, entry.id, self._seed), introduce=True)


class BlastTrialScreen(StoryScreen):
    def __init__(self, app: App) -> None:
        super().__init__(app, load_pack(folders.BLAST_TRIAL))


class PackChooser(Dialog):
    def __init__(self, levels: StoryScreen, installed: list[Pack]) -> None:
        super().__init__(levels.app)
        self._packs = [load_pack(folders.STORY), *installed]

    def build(self, area: Box) -> None:
        inside = self.panel(area, "Packs", 300, (min(6, len(self._packs)) + 1) * (theme.ROW + 2) + theme.GAP)
        foot, inside = inside.cut_bottom(theme.ROW, theme.GAP)
        self.add(PagedGrid(inside, len(self._packs), self._row))
        self.add(Button(foot.centered(100, theme.ROW), "Back", self.app.back))

    def _row(self, index: int, box: Box) -> Button:
        pack, progress = self._packs[index], self.app.profile.progress
        won = sum(progress.level(pack.id, level.id).completed for level in pack.levels)
        name = f"{pack.title}, by {pack.author}" if pack.author else pack.title
        return Button(box, name, partial(self._open, pack), icon="icon_map", detail=f"{won}/{len(pack.levels)}")

    def _open(self, pack: Pack) -> None:
        self.app.show(*self.app.screens[:-2], StoryScreen(self.app, pack))
