// An inked edge.
#include "material.glsl"
#include "surface_hook.glsl"

in vec3 color;
out vec4 result;

void main() {
#ifdef SURFACE_HOOK
    run_surface_hook(color, 0.0, 0.0, 1.0);  // for what it discards
#endif
    result = vec4(color, 1.0);
}
