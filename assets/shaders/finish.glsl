// The last pass of the richer tiers: a vignette, the blur of a boost, and the drained colour of focus.

#ifdef VERTEX
out vec2 place;

void main() {
    place = vec2(gl_VertexID & 1, gl_VertexID >> 1) * 2.0;
    gl_Position = vec4(place * 2.0 - 1.0, 0.0, 1.0);
}

#else
uniform mediump sampler2D picture;
uniform vec2 mood; // focus and rush
in vec2 place;
out vec4 pixel;

void main() {
    vec2 outward = place - vec2(0.5, 0.52);
    float edge = dot(outward, outward) * 2.0;
    vec3 colour = textureLod(picture, place, 0.0).rgb;
    if (mood.y > 0.0) {
        vec2 step = outward * (0.012 * mood.y * smoothstep(0.12, 0.7, edge));
        for (int i = 1; i < 6; i++) colour += textureLod(picture, place - step * float(i), 0.0).rgb;
        colour /= 6.0;
    }
    // The brightest colours, which are the bullets', keep their hue under focus.
    float brightest = max(colour.r, max(colour.g, colour.b)), grey = dot(colour, vec3(0.3, 0.55, 0.15));
    colour = mix(colour, grey * vec3(0.85, 0.85, 1.1), 0.55 * mood.x * (1.0 - smoothstep(0.9, 1.0, brightest)));
    pixel = vec4(colour * (1.0 - edge * edge * vec3(0.26, 0.24, 0.16)), 1.0);
}
#endif
