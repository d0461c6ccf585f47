// Unlit shapes in the scene, with premultiplied colours.

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 corner;
layout(location = 2) in vec4 colour;
out vec3 texel;
out vec4 ink;

void main() {
    texel = corner;
    ink = colour * (1.0 - fog_share(position));
    gl_Position = view_projection * vec4(position, 1.0);
}

#else
uniform mediump sampler2DArray patterns;
in vec3 texel;
in vec4 ink;
out vec4 pixel;

void main() {
    pixel = ink * texture(patterns, texel).r;
}
#endif
