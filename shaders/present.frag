// The last pass: adds the bloom, brings the colours into a screen's range, and darkens the corners.
uniform sampler2D scene;
uniform sampler2D bloom;
uniform float vignette;

in vec2 uv;
out vec4 result;

void main() {
    vec3 color = texture(scene, uv).rgb + texture(bloom, uv).rgb * 0.45;
    // What is brighter than white pales, as on film, instead of changing hue.
    float peak = max(color.r, max(color.g, color.b));
    color = mix(color / max(peak, 1.0), vec3(1.0), clamp((peak - 1.0) * 0.3, 0.0, 0.6));
    vec2 from_centre = uv - 0.5;
    result = vec4(color * (1.0 - vignette * dot(from_centre, from_centre) * length(from_centre)), 1.0);
}
