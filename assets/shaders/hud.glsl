// Lettering from a distance field, and plain shapes.

#ifdef VERTEX
layout(location = 0) in vec3 position; // in HUD units from the top left
layout(location = 1) in vec3 corner;   // z: the field's value at the shape's edge, or less than 0 for a plain shape
layout(location = 2) in vec4 colour;
out vec3 texel;
out vec4 ink;

void main() {
    texel = corner;
    ink = vec4(colour.rgb * colour.a, colour.a);
    vec2 place = position.xy * trim.w / viewport.xy * 2.0 - 1.0;
    gl_Position = vec4(place.x, -place.y, 0.0, 1.0);
}

#else
uniform mediump sampler2D font;
in vec3 texel;
in vec4 ink;
out vec4 pixel;

void main() {
    // The field climbs by 56 across the width of the atlas.
    float blur = 56.0 * abs(dFdx(texel.x)) + 1e-4;
    pixel = ink * clamp((texture(font, texel.xy).r - texel.z) / blur + 0.5, 0.0, 1.0);
}
#endif
