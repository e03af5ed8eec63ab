// A mesh as the sun sees it, for a shadow map.
#include "frame.glsl"
#include "object.glsl"

void main() {
    bool casts = object_passes().casts_shadow > 0.0;
    vec4 world = vec4(placed(object_matrix(), 0.0), 1.0);
    gl_Position = casts ? (scenery ? scenery_shadow_matrix : stage_shadow_matrix) * world : NOWHERE;
#ifdef MATERIAL
    pass_material();
#endif
}
