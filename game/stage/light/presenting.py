"""Shows a finished frame: plain, lifted out of the black of a dark level, or running backwards."""

from game.stage.drawing.surface import Surface

_FADE_TICKS = 10
_NIGHT = (0.03, 0.025, 0.063)  # Lifts the dark from black to blue-violet.
_NIGHT_SHADER = """#version 330
uniform sampler2D source;
uniform vec3 lift;
noperspective in vec2 uv;
out vec4 color;
void main() {
    color = vec4(textureLod(source, uv, 0.0).rgb + lift, 1.0);
}
"""
# Drained to moonlight, with ripples that climb the picture.
_REWIND_SHADER = """#version 330
uniform sampler2D source;
uniform vec3 lift;
uniform vec2 size;
uniform float strength;
uniform float ripple;  // In pixels.
uniform float climbed;
noperspective in vec2 uv;
out vec4 color;
void main() {
    float row = floor(uv.y * size.y);
    float band = max(0.0, 1.0 - abs(mod(row - climbed, 130.0) - 9.0) / 9.0) * ripple;
    vec3 plain = texture(source, uv + vec2(floor(band + 0.5) / size.x, 0.0)).rgb + lift;
    vec3 moonlit = dot(plain, vec3(0.35, 0.5, 0.15)) * vec3(0.78, 1.0, 1.3) + vec3(0.02, 0.04, 0.10) + band * 0.02;
    color = vec4(mix(plain, moonlit, 0.62 * strength), 1.0);
}
"""


def present(surface: Surface, size: tuple[float, float], *, is_dark: bool, rewinding: int, ripples: bool) -> None:
    """Like `Surface.present`. `rewinding` is for how many ticks the level has been running backwards."""
    if rewinding:
        strength, lift = min(1.0, rewinding / _FADE_TICKS), _NIGHT if is_dark else (0, 0, 0)
        waves = {"ripple": 3 * strength * ripples, "climbed": rewinding * 2.0}
        surface.present(*size, _REWIND_SHADER, size=surface.size, strength=strength, lift=lift, **waves)
    elif is_dark:
        surface.present(*size, _NIGHT_SHADER, lift=_NIGHT)
    else:
        surface.present(*size)
