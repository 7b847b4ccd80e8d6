"""Tells the player of each keepsake once, however it was earned: here, on another computer, or in an older release."""

from game.rules.progress.keepsakes import earned
from game.views.app import App

_TOLD = "wardrobe.told"


def announce_keepsakes(app: App) -> None:
    told = app.profile.progress.chosen(_TOLD)
    new = [keepsake for keepsake in earned(app.profile.progress) if keepsake.needs and keepsake.id not in told]
    if new:
        named = " and ".join(f"{keepsake.name} ({keepsake.slot})" for keepsake in new)
        app.notify(f"New in the Wardrobe: {named if len(new) <= 2 else f'{len(new)} things to wear'}.", "icon_hat")
        app.profile.choose(_TOLD, *told, *(keepsake.id for keepsake in new))
