#include "frame.glsl"
#include "object.glsl"

uniform bool stage;

void main() {
    bool casts = object_passes().casts_shadow > 0.0;
    vec4 world = vec4(placed(object_matrix(), 0.0), 1.0);
    gl_Position = casts ? (stage ? stage_shadow_matrix : scenery_shadow_matrix) * world : NOWHERE;
#ifdef COAT
    pass_coat();
#endif
}
