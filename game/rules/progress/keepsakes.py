"""Hats and flames, which medals and coins earn. Nothing is spent or stored: they follow from the wins in a save."""

from typing import Literal, NamedTuple

from game.rules.progress.model import Progress

Slot = Literal["hat", "flame"]
CURRENCIES: dict[Slot, str] = {"hat": "medals", "flame": "coins"}


class Keepsake(NamedTuple):
    slot: Slot
    id: str
    name: str
    needs: int  # Never raise one: it would be taken from those who have it.
    about: str


KEEPSAKES = (
    Keepsake("hat", "apprentice", "Apprentice's Hat", 0, "He will grow into it."),
    Keepsake("hat", "nightcap", "Nightcap", 5, "The cause of all this."),
    Keepsake("hat", "topper", "Butler's Topper", 14, "For answering the better sort of door."),
    Keepsake("hat", "helmet", "Miner's Helmet", 28, "Tested by the Foreman. Once."),
    Keepsake("hat", "toadstool", "Toadstool", 45, "It was in the cellar longer than he was."),
    Keepsake("hat", "tricorn", "Sergeant's Tricorn", 70, "Three corners, all of them at attention."),
    Keepsake("hat", "horns", "Horned Helm", 100, "Nobody has asked where the rest of it went."),
    Keepsake("hat", "crown", "Rat King's Crown", 140, "Washed twice."),
    Keepsake("flame", "tallow", "Tallow", 0, "The last flame in the keep."),
    Keepsake("flame", "ember", "Ember", 30, "Slow to wake, like its owner."),
    Keepsake("flame", "marsh", "Marsh Light", 90, "Do not follow it. It is following you."),
    Keepsake("flame", "frost", "Frost", 180, "Keeps the milk fresh."),
    Keepsake("flame", "rose", "Rose", 300, "Smells faintly of the Housekeeper's soap."),
    Keepsake("flame", "witch", "Witchfire", 450, "Not allowed in the library."),
    Keepsake("flame", "star", "Starlight", 650, "It has come a long way to sit on a hat."),
    Keepsake("flame", "rainbow", "Will-o'-the-Wick", 850, "It cannot make up its mind."),
)


def collected(progress: Progress, slot: Slot) -> int:
    """The medals, or the coins of each level's best win, in every pack and map."""
    records = (record for pack in progress.packs.values() for record in pack.levels.values())
    return sum(len(record.medals) if slot == "hat" else record.best_score for record in records)


def earned(progress: Progress) -> list[Keepsake]:
    held = {slot: collected(progress, slot) for slot in CURRENCIES}
    return [keepsake for keepsake in KEEPSAKES if keepsake.needs <= held[keepsake.slot]]


def choice_key(slot: Slot) -> str:
    return f"wardrobe.{slot}"


def worn(progress: Progress, slot: Slot) -> Keepsake:
    """The first, unless the player has chosen another that they have earned."""
    owned = [keepsake for keepsake in earned(progress) if keepsake.slot == slot]
    return next((keepsake for keepsake in owned if (keepsake.id,) == progress.chosen(choice_key(slot))), owned[0])
