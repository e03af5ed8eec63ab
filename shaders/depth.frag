// A shadow map takes depths alone.
#include "coat.glsl"

void main() {
#ifdef COAT
    coat_color();  // what it cuts away casts no shadow
#endif
}
