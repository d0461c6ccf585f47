// Coloured triangles at infinity.

#ifdef VERTEX
layout(location = 0) in vec3 direction;
layout(location = 1) in vec4 face; // w: not 0 on clouds
layout(location = 2) in vec4 colour;
out vec3 shade;

void main() {
    float drift = face.w == 0.0 ? 0.0 : eye_forward.w * 0.0035;
    vec2 turned = mat2(cos(drift), sin(drift), -sin(drift), cos(drift)) * direction.xz;
    vec4 place = view_projection * vec4(turned.x, direction.y, turned.y, 0.0);
    gl_Position = vec4(place.xy, place.w * 0.999995, place.w);
    shade = mix(colour.rgb, fog_colour.rgb * mix(1.0, 0.25 + 0.4 * colour.g, smoothstep(0.0, 0.2, direction.y)), sun_colour.w);
}

#else
in vec3 shade;
out vec4 pixel;

void main() {
    pixel = vec4(shade, 1.0);
}
#endif
