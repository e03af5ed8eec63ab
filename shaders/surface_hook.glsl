// Lets a scene's shader change a pixel's surface, or discard it.
#ifdef SURFACE_HOOK
#include "frame.glsl"
#include "hooks.glsl"

in vec3 surface_position;
in vec3 surface_normal;
in vec3 surface_local;

Surface run_surface_hook(vec3 color, float glow, float shine, float opacity) {
    vec3 to_eye = normalize(eye_for(surface_position) - surface_position);
    Surface changed = Surface(
        color, normalize(surface_normal), glow, shine, opacity, surface_position, surface_local, vec2(0.0), to_eye
    );
#ifdef MATERIAL
    changed.uv = material_at.xy;
#endif
    surface_of_scene(changed);
    return changed;
}
#endif
