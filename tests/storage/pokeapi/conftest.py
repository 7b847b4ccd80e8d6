import pytest

from game.storage.pokeapi import ImportResult, import_species
from tests.support.pokeapi import api  # noqa: F401


@pytest.fixture
def fetch(home):
    def run(url, *names, **options):
        return [it for it in import_species(names, url, home, **options) if isinstance(it, ImportResult)]

    return run
