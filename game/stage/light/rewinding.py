"""How a level looks while it runs backwards: drained to moonlight, with ripples that climb the picture."""

from game.stage.drawing.surface import Surface

_FADE_TICKS = 10
_SHADER = """#version 330
uniform sampler2D source;
uniform vec2 size;
uniform float strength;
uniform float ripple;  // In pixels.
uniform float climbed;
noperspective in vec2 uv;
out vec4 color;
void main() {
    float row = floor(uv.y * size.y);
    float band = max(0.0, 1.0 - abs(mod(row - climbed, 130.0) - 9.0) / 9.0) * ripple;
    vec3 plain = texture(source, uv + vec2(floor(band + 0.5) / size.x, 0.0)).rgb;
    vec3 moonlit = dot(plain, vec3(0.35, 0.5, 0.15)) * vec3(0.78, 1.0, 1.3) + vec3(0.02, 0.04, 0.10) + band * 0.02;
    color = vec4(mix(plain, moonlit, 0.62 * strength), 1.0);
}
"""


def present_rewinding(surface: Surface, width: float, height: float, ticks: int, *, ripples: bool) -> None:
    """Like `Surface.present`, after that many ticks of rewinding."""
    strength = min(1.0, ticks / _FADE_TICKS)
    ripple = 3 * strength * ripples
    surface.present(width, height, _SHADER, size=surface.size, strength=strength, ripple=ripple, climbed=ticks * 2.0)
