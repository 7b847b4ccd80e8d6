"""Imports species from PokeAPI."""

from game.storage.pokeapi.connection import default_api
from game.storage.pokeapi.importer import ImportResult, ImportStep, import_species

__all__ = ["ImportResult", "ImportStep", "default_api", "import_species"]
