// Places one box, glyph, triangle or picture of a canvas. engine/ui/canvas.py writes the rows.
uniform sampler2D atlas;
uniform vec2 canvas_size;
uniform float pixel;

out vec2 at;
out vec4 fill;
flat out vec2 half_size;
flat out vec4 edge;
flat out vec4 form;
#ifdef MATERIAL
flat out vec4 shown;
#endif

void main() {
    // A hollow box is a strip of ten vertices around its hole, since software GL pays for every pixel.
    float deep = in_border + pixel + in_softness;
    vec2 hole = in_half_size - deep - 0.3 * max(in_radius - deep, 0.0);
    bool hollow = in_kind == KIND_BOX && in_top.a == 0.0 && in_bottom.a == 0.0 && min(hole.x, hole.y) > 0.0;
    int turn = gl_VertexID >> 1 & 3, vertex = hollow ? turn ^ turn >> 1 : min(gl_VertexID, 3);
    vec2 corner = vec2(vertex & 1, vertex >> 1) * 2.0 - 1.0;
    bool glyph = in_kind == KIND_GLYPH;
    vec2 outside = in_half_size + (glyph ? 0.0 : pixel + in_softness);
    vec2 local = corner * (hollow && (gl_VertexID & 1) == 1 ? hole : outside);
    vec2 point = in_centre + mat2(cos(in_angle), sin(in_angle), -sin(in_angle), cos(in_angle)) * local;
    if (in_kind == KIND_TRIANGLE) point = gl_VertexID == 0 ? in_centre : gl_VertexID == 1 ? in_atlas.xy : in_atlas.zw;

    at = glyph ? mix(in_atlas.xy, in_atlas.zw, corner * 0.5 + 0.5) / vec2(textureSize(atlas, 0)) : local;
    fill = corner.y < 0.0 ? in_top : in_bottom;
    half_size = in_half_size;
    edge = in_edge;
#ifdef MATERIAL
    shown = in_atlas;
#endif
    form = vec4(in_kind, in_radius, in_border, in_softness);
    gl_Position = vec4((point / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
