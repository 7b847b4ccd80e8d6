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
        .HHH. ..H.. HHHHM ..H..
        HM.MM ..H.. HMMMM ..H..
        H...M .HMM. HMMMM HHHMM
        HM.MM .HMM. HMMMM ..M..
        .MMM. HMMMM MMMMM ..M..
    """
}


def badge(color: str) -> Image.Image:
    return edged(named(_SHAPES, RAMPS[color])[color])
