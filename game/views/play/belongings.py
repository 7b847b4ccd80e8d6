"""The HUD's readings of what the hero holds, and of what a closed exit still waits for."""

from collections import Counter

from PIL import Image

from game.levels import LoadedLevel
from game.rules import World
from game.rules.board import Piece
from game.rules.traits import Grants, Listener, Opens
from game.rules.ways_out import needs
from game.stage.likeness import likeness
from game.stage.looks import look_of
from game.stage.looks.base import Depth
from game.views import lettering, theme
from game.views.play.gauges import Reading
from game.views.play.markers import plain_exits

_LONGEST_NAME = 70


class Belongings:
    def __init__(self, loaded: LoadedLevel) -> None:
        self._loaded = loaded
        self._pictures: dict[Piece, Image.Image] = {}
        self._read: tuple[object, tuple[Reading, ...]] = None, ()

    def readings(self, world: World) -> tuple[Reading, ...]:
        if self._read[0] != (now := (world.board, world.gone, world.on)):
            self._read = now, self._readings(world)
        return self._read[1]

    def _readings(self, world: World) -> tuple[Reading, ...]:
        board, exits, readings = world.board, plain_exits(world), []
        gifts, items = board.having(Grants), Counter(world.hero.items)
        if any(needs(world, piece) == Opens.COINS for piece in exits):
            left = sum(bool(piece[Grants].score) and piece.index not in world.gone for piece in gifts)
            readings += [Reading("icon_coin", f"{left} left")] if left else []
        wirings = {(board.switches_of[p.index], board.switches_wanted[p.index]) for p in exits if _counts_up(p)}
        for switches, wanted in sorted((sorted(switches), wanted) for switches, wanted in wirings if switches):
            on, sample = min(wanted, board.count_switches(world.on.intersection(switches))), board.pieces[switches[0]]
            if wanted == 1 and look_of(sample).depth_of(sample) is Depth.UNSEEN:
                continue  # The player could not tell what it stands for.
            name = _name_of(sample) if sample.has(Grants) else ""
            if sample.has(Grants):
                items.pop(sample[Grants].item, None)
            readings.append(self._of(world, sample, f"{on}/{wanted}", name, theme.GOOD if on == wanted else theme.TEXT))
        givers = {piece[Grants].item: piece for piece in gifts if piece.index in world.gone}
        for item, count in items.items():
            readings.append(self._of(world, givers[item], str(count) if count > 1 else "", _name_of(givers[item])))
        return tuple(readings)

    def _of(self, world: World, piece: Piece, text: str, name: str, color: theme.Color = theme.TEXT) -> Reading:
        if piece not in self._pictures:
            self._pictures[piece] = likeness(self._loaded, world, piece)
        return Reading("", text, color, picture=self._pictures[piece], name=name)


def _counts_up(way_out: Piece) -> bool:
    return way_out.has(Listener) and way_out[Listener].is_wired and not way_out[Listener].inverted


def _name_of(giver: Piece) -> str:
    name = str(giver.props.get("name", "")).strip() or giver[Grants].item
    return lettering.shorten(name[:1].upper() + name[1:], _LONGEST_NAME)
