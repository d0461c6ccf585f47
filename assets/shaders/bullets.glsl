// Bullets, as points (POINTS) or quads. An instance is one row of the records' texture: see bullet_lists.h.

const vec2 CELLS = vec2(8.0, 4.0);
const float REACH = 1.7; // ATLAS_REACH

uniform vec2 comfort; // 1 for high contrast, and 1 for reduced motion

PASSED vec4 body; // colour and opacity
PASSED float harm; // 0 for scenery, which is pale and has neither a dark rim nor a white core
#ifdef POINTS
// Its centre in the atlas, or else minus the inverse squares of a speck's radii; and the atlas's x axis across the point.
PASSED vec4 cell;
#else
PASSED vec4 cell; // its centre in the atlas, its radius in pixels, and the glow
PASSED vec3 state; // how far it has dissolved, how hollow it is, and how light its rim is, or -1 for a mark on the deck
PASSED vec2 place;      // from its centre, in radii
#endif

#ifdef VERTEX

uniform highp usampler2D records;
// Three for each kind: colour and size; second colour and lifetime; and arming, frames a tick, beats a tick, and
// the picture plus 16 times the ending plus 64 if it is distant plus 128 if it faces its travel.
uniform vec4 kinds[144];
uniform float rewind; // the share of the last tick that has yet to be shown

const float ENDING_TICKS = 18.0, SPECK_PIXELS = 3.0;
const float BODY_REACH = 1.1; // radii: no picture's body is larger
const uint GRAZED = 1u << 26, IN_THE_WAY = 1u << 27, MARK = 1u << 28, OVER_ROAD = 1u << 29;

float whiteness(vec3 colour) {
    return min(colour.r, min(colour.g, colour.b));
}

void main() {
#ifdef POINTS
    uvec4 record = texelFetch(records, ivec2(gl_VertexID, gl_InstanceID), 0);
#else
    uvec4 record = texelFetch(records, ivec2(gl_VertexID >> 2, gl_InstanceID), 0);
#endif
    vec3 offset = uintBitsToFloat(record.xyz);
    vec3 direction = (vec3(ivec3(record.xyz & 255u)) - 128.0) / 127.0;
    int word = int(record.w), kind = 3 * (word >> 20 & 63);
    vec4 first = kinds[kind], second = kinds[kind + 1], motion = kinds[kind + 2];
    int style = int(motion.w), ending = style >> 4 & 3;
    float age = max(float(word & 4095) - rewind, 0.0), tone = float(word >> 12 & 255) / 255.0;
    float depth = max(dot(offset, eye_forward.xyz), 1e-3);

    float ended = clamp(1.0 - (second.w - age) / min(ENDING_TICKS, second.w * 0.3), 0.0, 1.0);
    float unarmed = clamp((motion.x - age) / 6.0, 0.0, 1.0);
    float beat = abs(fract(age * motion.z) * 2.0 - 1.0) * step(1e-6, motion.z) * (1.0 - comfort.y);
    float radius = first.w * min(0.5 + age / 8.0, 1.0) * (1.0 + 0.14 * beat);
    // It can hurt until its last tick, so no ending hides it altogether.
    radius *= ending == 0 ? 1.0 - 0.7 * ended * ended : 1.0;
    float haze = clamp(depth / fog_colour.w, 0.0, 1.0);
    float opacity = (ending == 1 ? 1.0 - 0.85 * ended : 1.0) * (1.0 - haze * haze * haze);
    // A full sky recedes, so that what is on the road stands out against it.
    if ((style & 64) != 0) opacity *= 0.9 - 0.62 * smoothstep(25.0, 170.0, depth);
    harm = float((style & 64) == 0);
    // A blend of two colours is paler than either, so the white that it gained is taken out again.
    vec3 blend = mix(first.rgb, second.rgb, tone);
    float gained = 0.9 * (whiteness(blend) - mix(whiteness(first.rgb), whiteness(second.rgb), tone));
    body.rgb = mix((blend - gained) / (1.0 - gained), vec3(1.0), 0.3 * (1.0 - harm));
    // By day it is deeper, so that it differs from pale ground in lightness and not only in hue.
    body.rgb *= mix(vec3(1.0), body.rgb, 0.6 * harm * (1.0 - sun.w));
    cell.xy = (vec2(style & 15, int(age * motion.y) & 3) + 0.5) / CELLS;

    // Its travel as the eye sees it, which is not along the same line all over the view.
    vec3 across = direction - offset * (dot(direction, eye_forward.xyz) / depth);
    vec2 axis = vec2(dot(across, eye_right.xyz), dot(across, eye_up.xyz)) + vec2(1e-4, 0.0);
    axis = style >= 128 ? normalize(axis) : vec2(1.0, 0.0);
    float pixels = radius * viewport.z / depth;

#ifdef POINTS
    // Below a pixel it would twinkle, so it dims instead of shrinking.
    gl_PointSize = 2.0 * max(pixels, 1.0);
    body.a = opacity * min(0.25 + 0.75 * pixels, 1.0) * (ending == 2 ? 1.0 - ended : 1.0);
    cell.zw = axis * (2.0 / REACH * 0.5);
    // A speck is too small to show its picture, and an ellipse costs far less to fill. One that points is slim.
    if (pixels < SPECK_PIXELS) cell.xy = -4.0 * REACH * REACH * vec2(1.0, style >= 128 ? 4.0 : 1.0);
    gl_Position = view_projection * vec4(eye.xyz + offset, 1.0);
#else
    place = (vec2(gl_VertexID & 1, gl_VertexID >> 1 & 1) * 2.0 - 1.0);
    bool in_the_way = (record.w & IN_THE_WAY) != 0u;
    unarmed *= float(in_the_way) * (1.0 - smoothstep(20.0, 40.0, depth));
    state = vec3(ending == 2 ? ended : 0.0, unarmed, 0.0);
    // What comes between the camera and the rider must not hide the road.
    float rider_depth = dot(rider.xyz - eye.xyz, eye_forward.xyz);
    opacity *= smoothstep(0.35, 0.95, depth / max(min(rider_depth, 8.0), 1.0));
    float glow = (in_the_way ? 0.75 : 0.45 * (1.0 - smoothstep(35.0, 55.0, depth))) * (0.6 + 0.4 * sun.w);
    glow *= harm * (1.0 - comfort.x) * (1.0 - unarmed);
    vec3 corner;
    if ((record.w & MARK) != 0u) {
        place *= REACH;
        vec3 side = normalize(cross(direction, eye_forward.xyz + 0.3 * eye_up.xyz));
        // Drawn long, since the deck is seen at a low angle, and lifted with distance to stay clear of it.
        corner = (side * place.x + cross(direction, side) * place.y * 1.8) * radius * 0.8 + direction * depth * 0.001;
        opacity *= (in_the_way ? 0.7 : 0.3) * (1.0 - unarmed * 0.5) * (1.0 - ended);
        body.rgb *= in_the_way ? 1.0 : 0.5 * sun.w;
        state.z = -1.0;
    } else {
        // Far down the road it is drawn larger than life, so that a pattern can be read in time.
        float swell = (record.w & OVER_ROAD) != 0u ? 1.0 + 0.6 * smoothstep(20.0, 90.0, depth) : 1.0;
        float drawn = max(pixels * swell, 1.3);
        // Fill is what limits a phone, and without a glow less than half as many pixels do.
        place *= glow > 0.0 ? REACH : min(BODY_REACH + 0.14 * comfort.x + 0.5 / drawn, REACH);
        vec2 turned = (axis * place.x + vec2(-axis.y, axis.x) * place.y) * radius * drawn / pixels;
        corner = eye_right.xyz * turned.x + eye_up.xyz * turned.y;
        pixels = drawn;
        // A small one needs all its pixels for its colour, most of all at night. By day its rim must still be dark.
        state.z = mix(0.12, 0.24 + 0.6 * sun.w, smoothstep(0.15, 0.6, 1.0 / pixels)) * (1.0 - comfort.x);
        if ((record.w & GRAZED) != 0u) body.rgb = mix(body.rgb, vec3(1.0), 0.3);
    }
    body.a = opacity;
    cell.zw = vec2(pixels, glow);
    gl_Position = view_projection * vec4(eye.xyz + offset + corner, 1.0);
#endif
    if (record.x == 0u || body.a < 0.01) gl_Position = vec4(2.0, 2.0, 2.0, 1.0);
}

#else

uniform mediump sampler2D atlas;
out vec4 colour;

#ifdef POINTS

void main() {
    vec2 at = vec2(gl_PointCoord.x - 0.5, 0.5 - gl_PointCoord.y);
    at = vec2(dot(at, cell.zw), at.y * cell.z - at.x * cell.w);
    vec2 picture = vec2(0.25, 1.0) + vec2(-0.25, 3.0) * dot(at * at, cell.xy);
    if (cell.x > 0.0) picture = textureLod(atlas, cell.xy + at * (1.0 / CELLS), 0.0).rg;
    float cover = clamp((0.53 - picture.r) * 14.0, 0.0, 1.0) * body.a;
    // The edge darkens, as a rim would, to stand out against a bright sky.
    float lit = mix(clamp((0.56 - picture.r) * 7.0, 0.45, 1.0), 1.0, sun.w) * (1.0 - comfort.x * step(0.4, picture.r));
    colour = vec4(mix(body.rgb, mix(body.rgb * lit, vec3(1.0), max(picture.g, 0.0) * 0.45), harm), 1.0 - 0.4 * sun.w) * cover;
}

#else

void main() {
    if (state.z < 0.0) {
        colour = vec4(body.rgb, 1.0) * body.a * (1.0 - smoothstep(0.35, 1.0, length(place) * (1.0 / REACH)));
        return;
    }
    vec2 picture = textureLod(atlas, cell.xy + place * (0.5 / REACH / CELLS), 0.0).rg;
    float outside = picture.r * 2.0 - 1.0, pixels = cell.z;
    if (state.x > 0.0) outside += state.x * (0.55 + 0.4 * sin(place.x * 7.0) * sin(place.y * 7.0 + place.x * 3.0));
    float cover = clamp(0.5 - outside * pixels, 0.0, 1.0);
    // By day it is the rim that tells a bullet from ground of its own hue, so it stays about a pixel wide.
    float rim_width = mix(clamp((1.0 - sun.w) / pixels, 0.15, 0.28), 0.3, comfort.x);
    float within_rim = clamp(0.5 - (outside + rim_width) * pixels, 0.0, 1.0);
    vec3 rim = body.rgb * state.z;
    vec3 inner = mix(body.rgb, vec3(1.0), max(picture.g * 0.95, 0.25 * comfort.x));
    colour = mix(vec4(body.rgb, 0.6) * 0.8, vec4(mix(rim, inner, within_rim), 1.0), harm) * cover;
    // One that is close, but cannot hurt yet, is only an outline.
    colour = mix(colour, vec4(body.rgb, 1.0) * cover * (1.0 - 0.75 * within_rim), state.y);

    float halo = max(1.0 - outside * (1.0 / (REACH - 1.05)), 0.0);
    colour += vec4(body.rgb, 0.45) * (halo * halo * cell.w * (1.0 - cover));
    // In high contrast a white line runs round the black rim, so that one of them shows on any ground.
    colour += vec4(comfort.x * (1.0 - cover) * clamp(0.5 - (outside - 0.14) * pixels, 0.0, 1.0));
    colour *= body.a;
}

#endif
#endif
