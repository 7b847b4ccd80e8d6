"""The marks of things that belong together. Each has a shape too, so that nothing is told by colour alone."""

from PIL import Image

from assets.source.sprites.drawing import edged, named

# In a drawing, H, M and D stand for the colour's highlight, middle and dark tones. These four are the keys'.
RAMPS = {
    "gold": {"H": "yellow", "M": "amber", "D": "ochre"},
    "red": {"H": "pink", "M": "red", "D": "wine"},
    "green": {"H": "lime", "M": "leaf", "D": "moss"},
    "blue": {"H": "ice", "M": "sky", "D": "blue"},
}
# The stage hands out the rest in this order, so neighbours in it differ most.
MARKS = RAMPS | {
    "purple": {"H": "pink", "M": "lilac", "D": "violet"},
    "orange": {"H": "amber", "M": "orange", "D": "red"},
    "teal": {"H": "ice", "M": "teal", "D": "pine"},
    "white": {"H": "white", "M": "white", "D": "ash"},
    "pink": {"H": "white", "M": "pink", "D": "red"},
    "lime": {"H": "yellow", "M": "lime", "D": "leaf"},
    "brown": {"H": "cream", "M": "ochre", "D": "bark"},
    "cyan": {"H": "white", "M": "ice", "D": "sky"},
    "yellow": {"H": "white", "M": "yellow", "D": "amber"},
    "grey": {"H": "mist", "M": "ash", "D": "slate"},
}

_SHAPES = {
    "gold red green blue": """
        .HHH. HHHHM HHHHM ..H..
        H222M HMMMM HMMMM .H7M.
        H222M .HMM. HMMMM HHMMM
        H222M .HMM. HMMMM .MMM.
        .MMD. ..M.. MMMMM ..M..
    """,
    "purple orange teal white pink lime brown cyan yellow grey": """
        .HHM. ..H.. HHHHM HM.HM HM.HM ..H.. HHHHM H.H.M ..HHM H...M
        HM... ..H.. ..... HHHMM HHMMM .HHM. .HMM. H.H.M .HM.. H...M
        HM... HHHMM HMMMM .HMM. HMMMM .HMM. ..M.. HHMMM HHMMM HHMMM
        HM... ..M.. ..... HHMMM .MMM. HHMMM .HMM. HMMMM ..MM. H...M
        .MMM. ..M.. HMMMM HM.MM ..M.. HMMMM HMMMM MMMMM MMM.. M...M
    """,
}


def badge(color: str, ramp: dict[str, str] | None = None) -> Image.Image:
    """The mark's shape, in its colour unless another ramp is given."""
    return edged(named(_SHAPES, ramp or MARKS[color])[color])
