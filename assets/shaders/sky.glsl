// Coloured triangles at infinity.

#ifdef VERTEX
layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 face; // w: 1 on clouds and otherwise 0, as a signed byte
layout(location = 2) in vec4 colour;
out vec3 shade;

void main() {
    float drift = float(signed_byte(face.w)) * eye_forward.w * 0.0035;
    vec2 turned = mat2(cos(drift), sin(drift), -sin(drift), cos(drift)) * direction.xz;
    vec4 place = view_projection * vec4(turned.x, direction.y, turned.y, 0.0);
    gl_Position = vec4(place.xy, place.w * 0.999995, place.w);
    // At the horizon it must be the fog's own colour.
    float height = smoothstep(0.0, 0.2, direction.y);
    shade = mix(calmed(colour.rgb, 0.18 * height), fog_colour.rgb * mix(1.0, 0.25 + 0.4 * colour.g, height), sun_colour.w);
}

#else
in vec3 shade;
out vec4 pixel;

void main() {
    pixel = vec4(shade, 1.0);
}
#endif
