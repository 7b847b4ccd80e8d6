from tests.support.pokeapi import api

__all__ = ["api"]
