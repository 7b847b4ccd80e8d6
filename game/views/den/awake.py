"""Keeps the display awake."""

import threading


def stay_awake() -> threading.Event:
    """Until the returned event is set. Asking the desktop can take a while, so a thread does it."""
    done = threading.Event()

    def hold() -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass"):
            done.wait()

    threading.Thread(target=hold, daemon=True).start()
    return done
