"""The themed `arcade.gui` widgets. Each takes its `Box` first."""

from game.views.widgets.base import Control, Widget
from game.views.widgets.buttons import Button, Choice, MouseButton, Slider, Toggle
from game.views.widgets.displays import Bar, Icon, Label, Painting, Panel, Picture
from game.views.widgets.field import TextField
from game.views.widgets.grid import PagedGrid
from game.views.widgets.prompts import Prompt, PromptBar

__all__ = [
    "Bar", "Button", "Choice", "Control", "Icon", "Label", "MouseButton", "PagedGrid", "Painting", "Panel", "Picture",
    "Prompt", "PromptBar", "Slider", "TextField", "Toggle", "Widget",
]  # fmt: skip
