// A mesh as the sun sees it, for a shadow map.
#include "frame.glsl"
#include "object.glsl"
#include "vertex_hook.glsl"

void main() {
    bool casts = object_passes().casts_shadow > 0.0;
    mat4x3 model = object_matrix();
    vec3 world = placed(model, 0.0), facing = turned(model, in_normal);
    run_vertex_hook(world, facing);
    gl_Position = casts ? (scenery ? scenery_shadow_matrix : stage_shadow_matrix) * vec4(world, 1.0) : NOWHERE;
#ifdef MATERIAL
    pass_material();
#endif
}
