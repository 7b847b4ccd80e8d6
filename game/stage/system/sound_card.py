"""Keeps the sound libraries quiet where there is no sound card. They print as pyglet loads."""

import os
import sys
from glob import glob

_ALSA_OUTPUTS = ("/dev/snd/pcm*p", "/etc/asound.conf", "~/.asoundrc", "~/.config/alsa/asoundrc")


def quieten_sound_libraries() -> None:
    """Call it before Arcade is imported. What the player has set in the environment stays."""
    os.environ.setdefault("ALSOFT_LOGLEVEL", "0")
    if sys.platform == "linux" and not any(glob(os.path.expanduser(place)) for place in _ALSA_OUTPUTS):
        # ALSA has no switch for its complaints, and all three use it. The last comma keeps the rest, like PulseAudio.
        os.environ.setdefault("ALSOFT_DRIVERS", "-alsa,-port,-sndio,")
