// Fades a particle's quad toward its edge. One formula serves every style, since software GL runs every branch.
in vec2 corner;
flat in vec4 color;  // premultiplied, so a low alpha adds light and hides nothing
flat in vec4 shape;  // how steeply it fades, two terms of the curve, and how white its middle is

out vec4 result;

void main() {
    float inside = max(0.0, 1.0 - length(corner)), ramp = min(inside * shape.x, 1.0);
    result = vec4(color.rgb + inside * inside * shape.w, color.a) * (ramp * ramp * (shape.y + shape.z * ramp));
}
