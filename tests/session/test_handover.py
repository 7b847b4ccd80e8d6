from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

from game.session.watch.handover import Handover, Wish

WISH = Wish(b"/maps/caf\xe9.tmx", "a", str(10**30), None)


def test_the_open_game_takes_a_later_wish_once():
    with closing(Handover("ada")) as first, ThreadPoolExecutor() as other:
        assert (first.offer(WISH), first.take()) == (False, None)
        offered = other.submit(Handover("ada").offer, WISH, 60)
        while (taken := first.take()) is None:
            assert not offered.done()
        assert (taken, offered.result(), first.take()) == (WISH, True, None)


def test_a_game_that_hangs_or_is_another_players_leaves_the_caller_its_own_window():
    with closing(Handover("ada")) as hung, closing(Handover("bo")) as other:
        hung.offer(WISH)
        assert (Handover("ada").offer(WISH, patience=0.1), hung.take()) == (False, None)
        assert (other.offer(WISH, patience=60), hung.take()) == (False, None)
