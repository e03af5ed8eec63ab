// A shadow map takes depths alone.
#include "coat.glsl"

void main() {
#ifdef COAT
    float alpha = coat_color().a;
    coat_opacity(alpha);  // what it cuts away casts no shadow
#endif
}
