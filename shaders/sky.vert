// The sky's gradient and the sun's glare, on a dome behind everything.
#include "frame.glsl"

in vec3 in_direction;

out vec3 color;

void main() {
    float height = max(in_direction.y, 0.0);
    float near_sun = max(dot(in_direction, to_sun), 0.0);
    color = mix(horizon_color, sky_color, 1.0 - exp(-height * 4.5));
    color += sunlight * sun_glare * (0.25 * pow(near_sun, 4.0) + 0.5 * pow(near_sun, 40.0)) * smoothstep(0.0, 0.05, height);
    color = min(color, 1.0);
    gl_Position = project_sky(in_direction);
}
