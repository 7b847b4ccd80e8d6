"""The classes of a world map. They are no part of a level, so they stay out of the rules' catalogue."""

from game.rules.declaration import Kind, Property

AFTER = Property("after", "text", "", "It shows once the level with this id is won.")
SECRET_OF = Property("secret_of", "text", "", "It shows once the secret of the level with this id is found.")
LEVEL = Property("level", "text", "", "The id of the level that is played here.")


def _declare(name: str, *properties: Property) -> Kind:
    kind = Kind()
    kind.name, kind.properties = name, properties
    return kind


PLACE = _declare("place", LEVEL, SECRET_OF, AFTER)
ROAD = _declare("road", AFTER)
SCENERY = _declare("scenery", AFTER, SECRET_OF)  # Only to offer the properties: they work on any class.
WORLD_CLASSES = (PLACE, ROAD, SCENERY)
