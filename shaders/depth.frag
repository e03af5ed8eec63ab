// A shadow map takes depths alone.
#include "material.glsl"

void main() {
#ifdef MATERIAL
    float alpha = material_color().a;
    material_opacity(alpha);  // what it cuts away casts no shadow
#endif
}
