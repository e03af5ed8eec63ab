// Lets a scene's shader move a vertex, and passes on what its surface will need.
#ifdef SCENE_SHADER
out vec3 surface_position;
out vec3 surface_normal;
out vec3 surface_local;
#endif

#ifdef VERTEX_HOOK
// The file's `surface` is compiled here too, and these exist only for pixels.
#define VERTEX_STAGE
#define discard
#define dFdx(value) (0.0 * (value))
#define dFdy(value) (0.0 * (value))
#define fwidth(value) (0.0 * (value))
#define gl_FragCoord vec4(0.0)
#define gl_FrontFacing true
#include "hooks.glsl"
#endif

void run_vertex_hook(inout vec3 world, inout vec3 facing) {
#ifdef VERTEX_HOOK
    Vertex moved = Vertex(world, facing, in_position, vec2(0.0));
#ifdef MATERIAL
    moved.uv = in_picture_at;
#endif
    vertex_of_scene(moved);
    world = moved.position;
    facing = normalize(moved.normal);
#endif
#ifdef SCENE_SHADER
    surface_position = world;
    surface_normal = facing;
    surface_local = in_position;
#endif
}
