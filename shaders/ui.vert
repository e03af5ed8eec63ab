// engine/ui/canvas.py lays out the row.
in vec4 in_box;     // centre and half size
in vec4 in_atlas;   // a glyph's corners, or a triangle's other two points
in vec4 in_top;
in vec4 in_bottom;
in vec4 in_edge;
in vec4 in_form;    // kind, radius, edge width, softness
in float in_angle;

uniform vec2 canvas_size;
uniform float pixel;

out vec2 at;
out vec4 fill;
flat out vec2 half_size;
flat out vec4 edge;
flat out vec4 form;

void main() {
    vec2 corner = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0 - 1.0;
    bool glyph = in_form.x == 1.0;
    vec2 local = corner * (in_box.zw + (glyph ? 0.0 : pixel + in_form.w));
    vec2 point = in_box.xy + mat2(cos(in_angle), sin(in_angle), -sin(in_angle), cos(in_angle)) * local;
    if (in_form.x == 2.0) point = gl_VertexID == 0 ? in_box.xy : gl_VertexID == 1 ? in_atlas.xy : in_atlas.zw;

    at = glyph ? mix(in_atlas.xy, in_atlas.zw, corner * 0.5 + 0.5) : local;
    fill = corner.y < 0.0 ? in_top : in_bottom;
    half_size = in_box.zw;
    edge = in_edge;
    form = in_form;
    gl_Position = vec4((point / canvas_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
