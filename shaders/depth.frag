// A shadow map takes depths alone.
#include "material.glsl"
#include "surface_hook.glsl"

void main() {
#ifdef SURFACE_HOOK
    run_surface_hook(vec3(1.0), 0.0, 0.0, 1.0);  // for what it discards
#endif
#ifdef MATERIAL
    float alpha = material_color().a;
    material_opacity(alpha);  // what it cuts away casts no shadow
#endif
}
