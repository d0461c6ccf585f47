// Comes before every shader. Colours are as on the screen, with no gamma step.

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 shadow_projection;
    vec4 eye;          // w: seconds of the run
    vec4 eye_right;    // w: the tangent of half the field of view, across
    vec4 eye_up;       // w: the same, upward
    vec4 eye_forward;  // w: seconds of frames
    vec4 viewport;     // width and height in pixels, pixels to a metre at 1 m, and the size of a shadow texel in m
    vec4 rider;        // the player's position
    vec4 sun;          // toward it. w: 1 at night, 0 by day
    vec4 sun_colour;
    vec4 sky_light;
    vec4 ground_light;
    vec4 fog_colour;   // w: the distance at which fog hides everything
    vec4 zenith;
};

// How much of a point the fog hides, from 0 to 1.
float fog_share(vec3 position) {
    float share = clamp((distance(position, eye.xyz) / fog_colour.w - 0.08) / 0.92, 0.0, 1.0);
    return share * (0.6 + share * (1.4 - share));
}

// The light that reaches a face from all but the sun.
vec3 ambient_light(vec3 normal) {
    return mix(ground_light.rgb, sky_light.rgb, normal.y * 0.5 + 0.5);
}

vec3 sunlight(vec3 normal) {
    return sun_colour.rgb * sqrt(max(dot(normal, sun.xyz), 0.0));
}
