"""Each of these fails when Arcade or pyglet drops a private name that the game leans on."""

import inspect
import sys

import pytest
from PIL import Image

from tests.support.driver import shared_window

pytestmark = pytest.mark.display


@pytest.fixture
def window():
    return shared_window()


def test_an_event_is_handled_when_it_is_sent(window):
    from game.stage.system.private_names import handle_events_at_once

    heard = []
    handle_events_at_once(window)
    window.push_handlers(on_text=heard.append)
    window.dispatch_event("on_text", "a")
    window.pop_handlers()
    assert heard == ["a"]


def test_a_change_that_arcade_sees_makes_a_widget_stale(window):
    from game.views.box import Box
    from game.views.widgets import Control

    control = Control(Box(0, 0, 10, 10))
    control.is_stale = False
    control.hovered = True
    assert control.is_stale


def test_a_listeners_signature_is_inspected_once(window, monkeypatch):
    from game.views.box import Box
    from game.views.widgets import Control

    Control(Box(0, 0, 10, 10))
    inspected, signature = [], inspect.signature
    monkeypatch.setattr(inspect, "signature", lambda call: inspected.append(call) or signature(call))
    Control(Box(0, 0, 10, 10))
    assert not [call for call in inspected if call.__qualname__ == "UIWidget.trigger_render"]


def test_a_quick_sprite_is_drawn_as_one_set_by_the_public_setters(window):
    import arcade

    from game.stage.system.private_names import QuickSprite

    def picture(sprite, change):
        sprites = arcade.SpriteList()
        sprites.append(sprite)
        change()
        window.clear()
        sprites.draw()
        return arcade.get_image(0, 0, 64, 64).tobytes()

    def set_plainly():
        plain.texture = new
        plain.position, plain.size, plain.angle, plain.color = (30, 20), (24, 12), 30, tint

    window.default_camera.use()
    old, new = (arcade.Texture(Image.new("RGBA", (8, 8), color)) for color in ("blue", "white"))
    quick, plain, tint = QuickSprite(old), arcade.Sprite(old), arcade.color.ORANGE
    assert picture(quick, lambda: quick.become(new, 30, 20, 24, 12, 30, tint)) == picture(plain, set_plainly)


if sys.platform == "linux":

    def test_x11_keeps_its_record_of_keys_and_the_drop_handlers_that_are_mended(window):
        from pyglet.window.xlib import XlibWindow

        from game.stage.system.private_names import keys_down

        assert keys_down(window) is keys_down(window)
        for name in ("_event_drag_enter", "_event_drag_drop", "_event_selection_notification"):
            assert hasattr(XlibWindow, name)
