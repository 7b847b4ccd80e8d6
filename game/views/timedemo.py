"""Times the real play screen: one tick a frame, as fast as it goes, each frame finished on the GPU."""

import time
from collections.abc import Callable

from game.rules import Replay
from game.rules.geometry import TICKS_PER_SECOND
from game.session.mission import Mission
from game.views.app import App
from game.views.play.screen import PlayScreen
from game.views.play.sources import Script

_DISTURBANCES = ("on_key_press", "on_mouse_press", "on_pad_press", "on_pad_lost", "on_deactivate")


def time_frames(app: App, open_mission: Callable[[], Mission], replay: Replay) -> tuple[float, list[float]]:
    """Seconds from opening the map to its first frame, and then for each tick to the end of the inputs or level."""
    window = app.window

    def frame(seconds: float) -> None:
        window.dispatch_events()
        if seconds:
            window.dispatch_event("on_update", seconds)
        window.draw(seconds)
        window.ctx.finish()

    began = time.perf_counter()
    script = Script(replay.inputs)
    play = PlayScreen(app, open_mission(), script)
    play.attempt.add_assists(replay.assists)
    app.show(play)
    window.push_handlers(**dict.fromkeys(_DISTURBANCES, lambda *_: True))
    frame(0)
    first, frames = time.perf_counter() - began, []
    while play.world.tick < script.length and play.world.outcome == "playing" and not window.closed:
        began = time.perf_counter()
        frame(1 / TICKS_PER_SECOND)
        frames.append(time.perf_counter() - began)
    return first, frames
