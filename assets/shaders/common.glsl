// Comes before every shader. Colours are as on the screen, with no gamma step.

// No varying is `flat`, which Metal and Direct3D can only emulate.
#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif

layout(std140) uniform Frame {
    mat4 view_projection;
    mat4 shadow_projection;
    vec4 eye;          // w: seconds of the run
    vec4 eye_right;    // w: the tangent of half the field of view, across
    vec4 eye_up;       // w: the same, upward
    vec4 eye_forward;  // w: seconds of frames
    vec4 viewport;     // width and height in pixels, pixels to a metre at 1 m, and the size of a shadow texel in m
    vec4 rider;        // the player's position. w: 1 when they are seen from far off, as the runner is
    vec4 sun;          // toward it. w: 1 at night, 0 by day
    vec4 sun_colour;   // w: how far a storm has darkened the sky
    vec4 sky_light;
    vec4 ground_light; // w: the bias of the patterns' detail
    vec4 fog_colour;   // w: the distance at which fog hides everything
    vec4 zenith;       // the colour of the open sky. w: how wet the deck is
    vec4 trim;         // the colour of the track's edges. w: pixels to a HUD unit
};

// The byte, from 0 to 127, behind a normalised attribute. Older drivers map it to (2 * byte + 1) / 255, which is never 0.
int signed_byte(float value) {
    return int(value * 127.0 + 0.25);
}

// The colour with a share of its saturation taken away.
vec3 calmed(vec3 colour, float share) {
    return mix(colour, vec3(dot(colour, vec3(0.3, 0.55, 0.15))), share);
}

// How much the fog hides, from 0 to 1, at a share of the distance at which it hides everything.
float fog_curve(float reach) {
    float share = clamp((reach - 0.06) * (1.0 / 0.94), 0.0, 1.0);
    return share * (0.25 + share * (1.55 - 0.8 * share));
}

float fog_share(vec3 position) {
    return fog_curve(distance(position, eye.xyz) / fog_colour.w);
}

// The light that reaches a face from all but the sun.
vec3 ambient_light(vec3 normal) {
    return mix(ground_light.rgb, sky_light.rgb, normal.y * 0.5 + 0.5);
}

vec3 sunlight(vec3 normal) {
    return sun_colour.rgb * sqrt(max(dot(normal, sun.xyz), 0.0));
}

#if defined(PLACED) && defined(VERTEX)
// Three for each copy of a structure: its position and size, its rotation, and its paint.
uniform vec4 places[96];

vec3 placed_direction(vec3 direction) {
    vec4 turn = places[3 * gl_InstanceID + 1];
    return direction + 2.0 * cross(turn.xyz, cross(turn.xyz, direction) + turn.w * direction);
}

vec3 placed_point(vec3 point) {
    vec4 origin = places[3 * gl_InstanceID];
    return origin.xyz + placed_direction(point) * origin.w;
}
#endif

#ifdef SHADOWS
// Where a point lies in the shadow map. Stepping off the face first keeps it from shading itself.
vec3 shadow_place(vec3 position, vec3 normal) {
    return (shadow_projection * vec4(position + (normal * 1.6 + sun.xyz) * viewport.w, 1.0)).xyz * 0.5 + 0.5;
}

#ifndef VERTEX
uniform highp sampler2DShadow shadow_map;

// 1 in full sun and 0 in shadow. Shadows fade out toward the edge of the map.
float sun_share(vec3 place) {
    vec2 step = vec2(0.55, 0.2) / vec2(textureSize(shadow_map, 0));
    float lit = texture(shadow_map, place + vec3(step.x, step.y, 0.0)) + texture(shadow_map, place + vec3(-step.y, step.x, 0.0)) +
                texture(shadow_map, place - vec3(step.x, step.y, 0.0)) + texture(shadow_map, place - vec3(-step.y, step.x, 0.0));
    vec3 edge = abs(place - 0.5);
    return mix(lit * 0.25, 1.0, smoothstep(0.4, 0.5, max(edge.z, max(edge.x, edge.y))));
}
#endif
#endif
