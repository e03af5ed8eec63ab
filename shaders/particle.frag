// Shapes a particle's quad by its style. Halos and stars are the same glow.
in vec2 corner;
flat in vec4 color;
flat in float style;

out vec4 result;

void main() {
    float inside = max(0.0, 1.0 - length(corner));
    // Alpha is premultiplied, so a low alpha adds light and hides nothing.
    if (style == STYLE_PUFF) result = vec4(color.rgb, 1.0) * smoothstep(0.0, 0.7, inside);
    else if (style == STYLE_SPARK) result = vec4(color.rgb + inside * inside * 0.3, 1.0) * smoothstep(0.0, 0.45, inside);
    else if (style == STYLE_CONFETTI) result = vec4(color.rgb, 1.0);
    else result = vec4(color.rgb, 0.15) * inside * inside * (0.5 + inside);
    result *= color.a;
}
