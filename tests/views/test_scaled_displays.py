"""The game on displays that are set to more than 100%."""

import subprocess

import pytest
from PIL import Image, ImageGrab

from game.rules import parse_replay
from game.stage.system.window import first_size
from game.views import theme
from tests.support.desktop import desktop
from tests.support.playing import drawn_map


@pytest.mark.parametrize("screen", [(1024, 768), (1366, 768), (1920, 1080), (2560, 1600), (3840, 2160)])
def test_the_first_window_and_its_frame_fit_the_screen(screen):
    for scale in (1, 1.25, 1.5, 2):
        width, height = first_size(*screen, scale)
        assert width < screen[0] and height + 80 * scale <= screen[1]
        assert theme.ui_scale(width, height, False, scale) >= 2
    assert first_size(3840, 2160, 2) == (2560, 1440)


def test_large_text_is_larger_by_whole_real_pixels_at_every_size_and_scale():
    for scale in (1, 1.25, 1.5, 2):
        for size in ((width, height) for width in range(400, 3841, 80) for height in range(300, 2161, 60)):
            normal, large = (theme.ui_scale(*size, on, scale) * theme.text_size(*size, on, scale) for on in (0, 1))
            assert large == pytest.approx(round(large)) and large > normal


@pytest.mark.display
@pytest.mark.xdotool
@pytest.mark.parametrize("dpi", [120, 192])
def test_the_picture_is_of_whole_real_pixels_and_a_click_fires_at_the_pointer(tmp_path, home, dpi):
    from game.views.play.level_screen import zoom_for_display

    assert [zoom_for_display(*first_size(3840, 2160, scale), scale) for scale in (1, 1.25, 1.5, 2)] == [3, 4, 4, 6]
    path = tmp_path / "range.tmx"
    drawing = ".......\n.m.....\n.......\n...@E..\n.......\n.......\n......."
    path.write_text(drawn_map(drawing, {"E": ("exit", {"opens": "cleared"})}, fire=True), encoding="utf-8")
    with desktop() as game:
        setting = ["RESOURCE_MANAGER", "8s", "-set", "RESOURCE_MANAGER", f"Xft.dpi: {dpi}"]
        subprocess.run(["xprop", "-root", "-f", *setting], env=game.environment, check=True)
        game.start("play", path)
        game.wait_for("range")
        lines = game.xdotool("getwindowgeometry", "--shell", game.window).split()
        x, y, width, height = (int(line.partition("=")[2]) for line in lines[1:5])
        assert (width, height) == first_size(1400, 900, dpi / 96)

        def top_bar():
            bar = ImageGrab.grab((x, y, x + 120, y + 36), xdisplay=game.environment["DISPLAY"])
            return bar if len(bar.getcolors(1 << 16)) > 4 else None

        bar, scale = game.until(top_bar), theme.ui_scale(width, height, False, dpi / 96)
        small = bar.resize((bar.width // scale, bar.height // scale), Image.Resampling.NEAREST)
        assert small.resize(bar.size, Image.Resampling.NEAREST).tobytes() == bar.tobytes()

        cell = 16 * zoom_for_display(width, height, dpi / 96)
        game.click(width / 2 - 2 * cell, height / 2 - 2 * cell)
        with game.holding("Right"):
            game.wait_for("Victory!")
    (file,) = home.glob("replays/*/*.replay")
    (shot,) = [buttons.fire for _, buttons in parse_replay(file.read_text(encoding="utf-8")).inputs if buttons.fire]
    assert abs(shot - 135) <= 2
