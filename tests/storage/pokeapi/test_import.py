import shutil

import httpx
import pytest

from game.errors import MazewickError
from game.rules.battle import Stats
from game.storage.den import Den
from game.storage.pokeapi import ImportStep, import_species
from game.storage.pokeapi.connection import PUBLIC_API, PUBLIC_SPRITES, api_url, sprite_url
from game.storage.profiles import open_profile
from game.storage.species_imported import decode_sprite
from tests.support.places import FORMATS
from tests.support.pokeapi import offer, png, pokemon, serving


def imported():
    return Den(open_profile()).imported


def test_it_takes_stats_types_and_the_damaging_moves_of_the_newest_group(api, fetch):
    (result,) = fetch(api.url, "Testling")
    species = imported()["testling"].species
    assert species == result.species
    assert (species.types, species.base) == (("water", "ice"), Stats(50, 60, 70, 80, 90, 100))
    assert species.base_experience == 150
    learned = [(it.level, it.move.name, it.move.accuracy, it.move.category) for it in species.lessons]
    assert learned == [
        (1, "Nudge", 100, "physical"),
        (12, "Sure Shot", None, "special"),
        (30, "Late Bloom", 85, "special"),
    ]
    assert [agent.partition("/")[0] for agent in api.agents] == ["Mazewick"]
    assert not any("sprites" in path for path in api.asked)


def test_progress_rises_to_the_whole(api, home):
    shares = [it.share for it in import_species(["testling,pikachu"], api.origin, home) if isinstance(it, ImportStep)]
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert len(set(shares)) > 10


def test_nothing_is_fetched_twice_and_all_of_it_works_without_the_server(api, fetch, home):
    fetch(api.url + "/", "testling", "pikachu", "TESTLING", "0901", "idler", sprites=True)
    assert len(api.asked) == len(set(api.asked))
    before = imported()
    shutil.rmtree(home / "species")
    with serving() as empty:
        assert [bool(it.species) for it in fetch(empty.url, "901", "pikachu", "idler", sprites=True)] == [
            True,
            True,
            False,
        ]
        assert empty.asked == []
    assert imported() == before


def test_a_stored_cache_entry_is_used_and_a_damaged_one_is_fetched_again(api, fetch, home):
    cache = home / "pokeapi-cache"
    cache.mkdir()
    shutil.copy(FORMATS / "pokeapi-cache-1.json", cache / "move-nudge.json")
    (cache / "move-sure-shot.json").write_bytes(b'{"version": 1, "re')
    assert fetch(api.url, "testling")[0].species
    assert ("/api/v2/move/1/" in api.asked, "/api/v2/move/2/" in api.asked) == (False, True)


def test_only_the_four_guests_join_the_collection_and_the_rest_are_met_in_the_wild(api, fetch):
    fetch(api.url, "testling", "pikachu")
    den = Den(open_profile())
    assert den.creatures["pikachu"].level == 25
    assert "testling" not in den.creatures
    assert any(den.meet(seed).foe.species.id == "testling" for seed in range(300))


def test_sprites_are_cropped_and_kept_through_an_import_without_them(api, fetch):
    api.replies["/sprites/shiny.png"] = png("blue", (480, 240))
    fetch(api.url, "testling", sprites=True)
    fetch(api.url, "testling")
    kept = imported()["testling"]
    assert (decode_sprite(kept.sprite).size, decode_sprite(kept.shiny_sprite).size) == ((40, 30), (96, 48))


@pytest.mark.parametrize("reply", [b"<html>", png("red")[:70], png("red", (2000, 2)), None], ids=range(4))
def test_a_bad_sprite_leaves_the_species_whole_and_says_so(api, fetch, reply):
    api.replies["/sprites/plain.png"] = reply
    (result,) = fetch(api.url, "testling", sprites=True)
    assert "sprite of Testling was not fetched" in result.problem
    assert imported()["testling"].sprite is None


def test_addresses_in_replies_never_lead_to_another_host(api, fetch):
    with serving() as other:
        offer(api, pokemon("testling", 901, links=f"http://localhost:{other.server_port}"))
        api.faults["/api/v2/pokemon/pikachu/"] = lambda reply: reply.send(302, Location=f"{other.url}/pokemon/1/")
        linked, redirected = fetch(api.url, "testling", "pikachu", sprites=True)
        assert other.asked == []
    assert linked.species
    assert "another host" in linked.problem
    assert "another server" in redirected.problem


def test_only_the_public_service_may_name_its_own_sprite_store():
    public, picture = api_url(PUBLIC_API), f"{PUBLIC_SPRITES}master/1.png"
    assert sprite_url(public, picture) == httpx.URL(picture)
    assert sprite_url(public, f"{PUBLIC_SPRITES}../../other/1.png") is None
    assert sprite_url(api_url("http://127.0.0.1:1"), picture) is None


def test_a_redirect_on_the_same_server_is_followed(api, fetch):
    api.faults["/api/v2/pokemon/testling/"] = lambda reply: reply.send(301, Location="/api/v2/pokemon/901/")
    assert fetch(api.url, "testling")[0].species


def test_loopback_is_never_sent_through_a_proxy(api, fetch, monkeypatch):
    with serving() as proxy:
        for name in ("http_proxy", "HTTP_PROXY", "ALL_PROXY"):
            monkeypatch.setenv(name, proxy.origin)
        for name in ("no_proxy", "NO_PROXY"):
            monkeypatch.delenv(name, raising=False)
        assert fetch(api.url, "testling")[0].species
        assert proxy.asked == []


@pytest.mark.parametrize(
    "typed", ["", "127.0.0.1:80", "ftp://127.0.0.1", "http://", "http://127.0.0.1:99999", "http://[x"]
)
def test_what_is_not_an_address_is_refused(typed):
    with pytest.raises(MazewickError, match="not a server address"):
        api_url(typed)


def test_a_refused_address_does_not_show_its_password():
    with pytest.raises(MazewickError) as refusal:
        api_url("ftp://ada:hunter2@127.0.0.1")
    assert "hunter2" not in str(refusal.value)


def test_a_species_that_is_listed_only_by_variety_is_imported_as_its_usual_one(api, fetch):
    offer(api, pokemon("sheet-worn", 910))
    varieties = [("sheet-torn", 10910, False), ("sheet-worn", 910, True)]
    api.replies["/api/v2/pokemon-species/sheet/"] = {
        "name": "sheet",
        "varieties": [
            {"is_default": usual, "pokemon": {"name": name, "url": f"/api/v2/pokemon/{number}/"}}
            for name, number, usual in varieties
        ],
    }
    (result,) = fetch(api.url, "Sheet")
    assert (result.species.name, len(result.species.lessons), list(imported())) == ("Sheet", 3, ["sheet"])
    api.asked.clear()
    assert (fetch(api.url, "sheet"), api.asked) == ([result], [])
