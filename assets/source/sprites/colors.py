"""The four colours of keys, doors and switches. Each has a shape too, so that nothing is told by colour alone."""

from PIL import Image

from assets.source.sprites.drawing import edged, named

# In a drawing, H, M and D stand for the colour's highlight, middle and dark tones.
RAMPS = {
    "gold": {"H": "yellow", "M": "amber", "D": "ochre"},
    "red": {"H": "pink", "M": "red", "D": "wine"},
    "green": {"H": "lime", "M": "leaf", "D": "moss"},
    "blue": {"H": "ice", "M": "sky", "D": "blue"},
}

_SHAPES = {
    "gold red green blue": """
        .HHH. HHHHM HHHHM ..H..
        H222M HMMMM HMMMM .H7M.
        H222M .HMM. HMMMM HHMMM
        H222M .HMM. HMMMM .MMM.
        .MMD. ..M.. MMMMM ..M..
    """
}


def badge(color: str, ramp: dict[str, str] | None = None) -> Image.Image:
    """The colour's shape, in that colour unless another ramp is given."""
    return edged(named(_SHAPES, ramp or RAMPS[color])[color])
