import pytest

from game.storage.pokeapi.connection import LARGEST_REPLY
from tests.support.pokeapi import offer, pokemon, serving, stall


def trickle(reply):
    reply.send(200, Content_Length=10_000)
    while not reply.server.closing.wait(0.02):
        reply.wfile.write(b" ")


FAULTS = {
    "429": (lambda reply: reply.send(429, Retry_After=30), "too many requests (429). Try again in 30 s"),
    "503": (lambda reply: reply.send(503), "server error (503)"),
    "403": (lambda reply: reply.send(403), "refused the request (403)"),
    "404": (lambda reply: reply.send(404), "(404)"),
    "cut": (lambda reply: reply.send(200, b'{"po', Content_Length=900), "cut short"),
    "cut json": (b'{"po', "cut short"),
    "hung up": (lambda reply: None, "cut short"),
    "web page": (b"<html>Sign in</html>", "not PokeAPI's"),
    "other json": ({"error": "busy"}, "wrong shape"),
    "huge": (lambda reply: reply.send(200, bytes(LARGEST_REPLY + 1)), "more than 8 MB"),
    "loop": (lambda reply: reply.send(302, Location=reply.path), "without end"),
}


@pytest.mark.parametrize("path", ["pokemon/testling", "version-group/2", "move/6"])
@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_is_told_leaves_no_half_species_and_is_not_cached(api, fetch, home, fault, path):
    api.faults[f"/api/v2/{path}/"], told = FAULTS[fault]
    (result,) = fetch(api.url, "testling")
    assert result.problem.startswith("testling was not imported")
    assert told in result.problem
    assert not (home / "species").exists()
    api.faults.clear()
    assert len(fetch(api.url, "testling")[0].species.lessons) == 3


@pytest.mark.parametrize("fault", [stall, trickle])
def test_after_a_time_out_the_server_is_not_asked_again(api, fetch, fault):
    api.faults["/api/v2/pokemon/testling/"] = fault
    results = fetch(api.url, "testling", "pikachu", timeout=0.3)
    assert ["timed out" in result.problem for result in results] == [True, True]
    assert "/api/v2/pokemon/pikachu/" not in api.asked


def test_a_server_that_has_stopped_is_named(fetch):
    with serving() as stopped:
        pass
    assert f"{stopped.url}/pokemon/testling/ could not be reached" in fetch(stopped.url, "testling")[0].problem


def test_refusals_are_by_name_and_stop_no_other_import(api, fetch, home):
    offer(api, pokemon("taught", 904, method="machine"))
    offer(api, pokemon("shady", 905) | {"types": [{"type": {"name": "shadow"}}]})
    api.replies["/api/v2/pokemon/sneak/"] = pokemon("../sneak", 906)
    told = {
        "idler": "no damaging move",
        "taught": "no damaging move",
        "nobody": "no species of that name",
        "../move/1": "not a species name",
        "Wickit": "game's own",
        "shady": "shadow",
        "sneak": "wrong shape",
    }
    *refused, accepted = fetch(api.url, *told, "testling")
    for result, (name, reason) in zip(refused, told.items(), strict=True):
        assert result.problem.startswith(f"{name} was not imported")
        assert reason in result.problem
    assert accepted.species
    assert [path.name for path in (home / "species").iterdir()] == ["testling.json"]


def test_a_folder_that_cannot_be_written_is_named(api, fetch, home):
    (home / "pokeapi-cache").touch()
    assert "pokeapi-cache cannot be written" in fetch(api.url, "testling")[0].problem
