// For the programs that work out all of their colour at the vertices.
in vec3 color;
out vec4 result;

void main() {
    result = vec4(color, 1.0);
}
