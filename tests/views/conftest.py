from tests.support.driver import driver

__all__ = ["driver"]
