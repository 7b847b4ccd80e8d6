"""The two kinds of widget, and the manager that draws them at the interface's scale."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from typing import ClassVar, Self

from arcade import Rect
from arcade.gl import Texture2D
from arcade.gui import UIEvent, UIInteractiveWidget, UIManager, UIOnClickEvent, UIWidget, bind
from arcade.gui.events import UIKeyEvent, UIMouseMovementEvent, UIMousePressEvent
from pyglet.event import EventDispatcher

from game.stage.system import audio
from game.stage.system.private_names import TracksStaleness, remember_listener_signatures
from game.views.box import Box
from game.views.canvas import Canvas
from game.views.input.controls import Command
from game.views.widgets.host import Host

remember_listener_signatures()


class RegistersOnce(EventDispatcher):
    """Arcade registers its events again for each instance, and pyglet's list of them would grow for ever."""

    @classmethod
    def register_event_type(cls, name: str) -> str:
        if name not in getattr(cls, "event_types", ()):
            super().register_event_type(name)
        return name


class Widget(RegistersOnce, TracksStaleness, UIWidget):
    """Paints itself once, and again after `trigger_render()` or a change to a property in `repaints_on`."""

    repaints_on: ClassVar[tuple[str, ...]] = ()
    is_backing: ClassVar[bool] = False  # Other widgets may lie on it.
    floats: ClassVar[bool] = False  # It moves over the level, and may pass under other widgets.

    def __init__(self, box: Box) -> None:
        super().__init__()
        self.box = box
        self.key: Hashable = None  # Finds its successor when the screen is rebuilt. Without one, its position does.
        self.texts: list[str] = []
        self.cut_texts: list[str] = []
        self._texture: Texture2D | None = None
        self._inked = box
        self._placed: tuple[Box, int, int] | None = None
        for name in self.repaints_on:
            bind(self, name, UIWidget.trigger_render)

    @property
    def manager(self) -> Manager:
        manager = self.get_ui_manager()
        assert isinstance(manager, Manager), "the widget is not on a screen"
        return manager

    @property
    def app(self) -> Host:
        return self.manager.app

    def keyed(self, key: Hashable) -> Self:
        self.key = key
        return self

    def trigger_render(self) -> None:
        self.is_stale = True

    def paint(self, canvas: Canvas) -> None:
        """Draws the widget's own look."""

    def inherit(self, old: Self) -> None:
        """Takes over passing state, such as a page or a caret, from the widget that this one replaces."""

    def place(self, scale: int, window_height: int) -> None:
        if self._placed != (self.box, scale, window_height):
            was_stale = self.is_stale or self._placed is None or self._placed[0][2:] != self.box[2:]
            self._placed = self.box, scale, window_height
            self.rect = self.box.in_window(scale, window_height)
            self.is_stale = was_stale  # Moving alone changes nothing in its picture.

    def texture(self, app: Host) -> Texture2D:
        if self._texture is None or self.is_stale:
            self.is_stale = False
            canvas = Canvas(self.box.width, self.box.height, app.scale)
            self.paint(canvas)
            self.texts, self.cut_texts = canvas.texts, canvas.cut_texts
            image, self._inked = canvas.inked()
            self._texture = app.blitter.upload(image)
        return self._texture

    def picture(self, app: Host, scale: int, window_height: int) -> tuple[Texture2D, Rect]:
        """What to draw, and where. Clear margins are left out: a software renderer pays for every pixel."""
        self.place(scale, window_height)
        texture = self.texture(app)
        return texture, self._inked.moved(self.box.x, self.box.y).in_window(scale, window_height)


class Control(Widget, UIInteractiveWidget):
    """A widget that takes the focus. Subclass it and `paint` for a card of your own."""

    takes_text: ClassVar[bool] = False
    is_for_mouse: ClassVar[bool] = False  # Keys and pads have a shortcut for it, so the focus passes it by.

    def __init__(self, box: Box, action: Callable[[], object] | None = None, *, enabled: bool = True) -> None:
        super().__init__(box)
        self.action = action
        self.enabled = enabled
        self.on_focus: Callable[[], object] | None = None

    def activate(self) -> None:
        audio.play("ui_confirm" if self.enabled else "ui_deny")
        if self.enabled and self.action:
            self.action()

    def on_command(self, command: Command) -> bool:
        """Returns whether it was used. Directions that are not used move the focus."""
        if command is Command.CONFIRM:
            self.activate()
        return command is Command.CONFIRM

    def on_press(self, name: str) -> bool:
        """A raw input, before it is read as a command. Returns whether it was used."""
        return False

    def on_click(self, event: UIOnClickEvent) -> None:
        self.activate()

    def on_event(self, event: UIEvent) -> bool | None:
        is_over = isinstance(event, UIMouseMovementEvent | UIMousePressEvent) and self.rect.point_in_rect(event.pos)
        if is_over and not self.is_for_mouse:
            typing = self.manager.focus is not None and self.manager.focus.takes_text
            # A nudged mouse must not take the focus from a field that is being typed in.
            if isinstance(event, UIMousePressEvent) or not typing:
                self.manager.set_focus(self)
        return super().on_event(event)

    def local_x(self, window_x: float) -> float:
        return (window_x - self.rect.left) / self.app.scale


class Manager(RegistersOnce, UIManager):
    """Holds one screen's widgets and its focus."""

    def __init__(self, app: Host) -> None:
        super().__init__(app.window)
        self.app = app
        self.focus: Control | None = None

    @property
    def is_on_top(self) -> bool:
        return getattr(self.window.current_view, "ui", None) is self

    def clear(self) -> None:
        # Arcade keeps a widget's children in a class-wide table, where their callbacks would keep it alive for good.
        for widget in list(self.widgets()):
            if widget.children:
                widget.clear()  # type: ignore[no-untyped-call]
        super().clear()  # type: ignore[no-untyped-call]
        self.focus = None

    def widgets(self, parent: UIWidget | None = None) -> Iterator[Widget]:
        """The visible ones, from back to front."""
        for child in self.children[self.DEFAULT_LAYER] if parent is None else parent.children:
            if isinstance(child, Widget) and child.visible:
                yield child
                yield from self.widgets(child)

    def controls(self, parent: UIWidget | None = None) -> list[Control]:
        return [widget for widget in self.widgets(parent) if isinstance(widget, Control) and not widget.is_for_mouse]

    def set_focus(self, control: Control | None) -> None:
        if control is self.focus:
            return
        if self.focus is not None:
            self.focus.focused = False
        self.focus = control
        if control is not None:
            control.focused = True
            if control.on_focus:
                control.on_focus()

    def execute_layout(self) -> None:
        scale, height = self.app.scale, self.window.height
        for widget in self.widgets():
            widget.place(scale, height)

    def draw(self, **kwargs: object) -> None:
        scale, height = self.app.scale, self.window.height
        self.app.blitter.draw([widget.picture(self.app, scale, height) for widget in self.widgets()])

    def adjust_mouse_coordinates(self, x: float, y: float) -> tuple[float, float]:
        return x, y

    def on_mouse_scroll(self, x: float, y: float, scroll_x: float, scroll_y: float) -> bool | None:
        notches = self.app.controls.notches(scroll_y)
        return bool(notches and super().on_mouse_scroll(x, y, 0, notches))  # type: ignore[no-untyped-call]

    def on_resize(self, width: int, height: int) -> None:
        """The screen builds new widgets instead."""

    def dispatch_ui_event(self, event: UIEvent) -> bool | None:
        # Keys reach a screen through the app, together with the pad's buttons.
        if isinstance(event, UIKeyEvent):
            return None
        with self.app.guard():
            return bool(super().dispatch_ui_event(event))
        return True
