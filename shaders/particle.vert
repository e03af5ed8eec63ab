// A particle's place is a formula of its age.
#include "frame.glsl"
#ifdef in_node
#include "node.glsl"
#endif

out vec2 corner;
flat out vec4 color;
flat out vec4 shape;

void main() {
#ifdef in_node
    mat4x3 model = node_matrix();
    vec3 origin = model * vec4(in_origin, 1.0), thrown = mat3(model) * in_velocity;
#else
    vec3 origin = in_origin, thrown = in_velocity;
#endif
    float style = in_style;
    bool glows = style == STYLE_HALO || style == STYLE_STAR;
    corner = quad_corner(gl_VertexID) * (glows ? 0.93 : 1.0);  // beyond that, a glow is too faint to show
    float life = in_life;
    float age = in_loops > 0.5 ? mod(time - in_birth, life) : time - in_birth;
    float spent = age / life;
    float drag = max(in_drag, 0.01);
    float slowed = exp(-drag * age);
    vec3 drift = in_force / drag;
    vec3 centre = origin + drift * age + (thrown - drift) * (1.0 - slowed) / drag;
    float radius = 0.5 * in_size * mix(1.0, in_growth, spent);
    float fade = (1.0 - smoothstep(0.6, 1.0, spent)) * (in_loops > 0.5 ? smoothstep(0.0, 0.15, spent) : 1.0);
    vec2 offset = corner * radius;
    color = vec4(in_color * (style == STYLE_SPARK && PIXEL_LIGHT == 1 ? 1.5 : 1.0), glows ? 0.15 : 1.0);
    shape = glows ? vec4(1.0, 0.5, 1.0, 0.0) : vec4(1.0 / 0.7, 3.0, -2.0, 0.0);

    if (style == STYLE_SPARK) {
        vec3 velocity = drift + (thrown - drift) * slowed;
        vec2 streak = vec2(dot(velocity, camera_right), dot(velocity, camera_up)) * 0.035 + 1e-5;
        vec2 along = normalize(streak);
        offset = along * corner.x * (radius + length(streak)) + vec2(-along.y, along.x) * corner.y * radius;
        shape.xw = vec2(1.0 / 0.45, 0.3);
    } else if (style == STYLE_CONFETTI) {
        float spin = age * 7.0 + life * 900.0;
        offset = mat2(cos(spin), sin(spin), -sin(spin), cos(spin)) * (offset * vec2(1.0, 0.7 * sin(spin * 1.7)));
        corner = vec2(0.0);
    } else if (style == STYLE_HALO) {
        // In front of the lamp that it surrounds.
        float pull = min(radius / distance(centre, eye_for(centre)), 0.5);
        centre = mix(centre, eye_for(centre), pull);
        offset *= orthographic > 0.0 ? 1.0 : 1.0 - pull;
        fade = 1.0;
    } else if (style == STYLE_STAR) {
        centre = origin;
        fade = 0.75 + 0.25 * sin(spent * 6.2832);
    }
    color *= in_opacity * fade;
    shape.w *= in_opacity * fade;
    vec3 position = centre + camera_right * offset.x + camera_up * offset.y;
    gl_Position = project(position, 0.0);
    // Just in front of the sky's dome.
    if (style == STYLE_STAR) gl_Position = project_sky(position) * vec4(1.0, 1.0, 0.999999, 1.0);
    if (spent < 0.0 || spent > 1.0) gl_Position = NOWHERE;
}
