// A trail fades toward its edges.
uniform vec3 color;

in vec2 ribbon;
out vec4 result;

void main() {
    result = vec4(color * 1.1, 0.9) * ribbon.y * (1.0 - smoothstep(0.45, 1.0, abs(ribbon.x)));
}
