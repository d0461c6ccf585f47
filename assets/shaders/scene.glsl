// Everything lit but the deck. Light and fog are worked out for each vertex, which leaves the fragments almost free.
// SCENERY adds patterns and water. PLACED draws copies of a structure.

PASSED vec4 shade; // the colour, or with SHADOWS all of it but the sun's part
#ifdef SHADOWS
PASSED vec3 sunlit;
PASSED vec3 shadow_at;
#endif
#ifdef SCENERY
PASSED vec3 texel;
PASSED vec4 mark; // what the pattern adds to the colour. w: the level of the pattern at which that begins
#endif

#ifdef VERTEX
layout(location = 0) in vec3 corner;
layout(location = 1) in vec4 face; // its normal, and its finish as a signed byte
layout(location = 2) in vec4 dye;

const int GLOW = 1, GLOSS = 2, PAINT = 4;
const int WATER = 2, WINDOWS = 3, RIBS = 4, STRATA = 5, STREETS = 6;

// A software renderer runs every branch for every vertex, so these stand in for sin and pow, which it is slow at.
vec2 wave(vec2 turns) {
    vec2 ramp = fract(turns) * 2.0 - 1.0;
    return 4.0 * ramp * (1.0 - abs(ramp));
}

float eighth_power(float value) {
    value *= value;
    value *= value;
    return value * value;
}

void main() {
    int finish = signed_byte(face.w);
    vec3 position = corner, normal = normalize(face.xyz);
    vec4 colour = dye;
#ifdef PLACED
    position = placed_point(corner);
    normal = placed_direction(normal);
    if ((finish & PAINT) != 0) colour.rgb *= places[3 * gl_InstanceID + 2].rgb;
#endif
#ifdef SCENERY
    // Water keeps more of its colour, since it is what a rider falls into.
    colour.rgb = calmed(colour.rgb, finish >> 4 == WATER ? 0.12 : 0.24);
#elif defined(PLACED)
    // What stands behind the runner's lane is only a backdrop, however it was built.
    float behind = rider.w * smoothstep(1.5, 3.5, dot(position.xz - rider.xz, eye_forward.xz));
    colour.rgb = mix(colour.rgb, mix(calmed(colour.rgb, 0.25), vec3(0.25, 0.3, 0.42), 0.35), behind);
#endif
    vec3 place = position, sight = eye.xyz - position;
    float range = length(sight), reach = range / fog_colour.w, fog = fog_curve(reach);
#ifdef PLACED
    // What is about to be ridden stands out from the haze for longer than the landscape does.
    fog *= fog * fog;
#endif
    sight *= 1.0 / range;
    vec3 ambient = colour.rgb * ambient_light(normal), direct = colour.rgb * sunlight(normal);

#ifdef SCENERY
    // A small figure is lost against scenery as strong as itself, so haze pushes the scenery back.
    fog = mix(fog, 1.0, rider.w * 0.3);
    int pattern = finish >> 4;
    vec2 slope = abs(normal.xz);
    vec2 flat_place = abs(normal.y) > 0.75 ? position.xz : vec2(slope.x > slope.y ? position.z : position.x, position.y);
    // Repeats to a metre, and the share of the colour that the pattern takes away.
    vec2 print = pattern == RIBS ? vec2(0.11, 0.2) : pattern >= STRATA ? vec2(0.024, 0.17) : vec2(0.05, 0.11);
    texel = vec3(flat_place * print.x, pattern);
    mark = vec4(-print.y * (ambient + direct), 0.0);

    float time = eye_forward.w;
    vec2 swell = wave(position.zx * vec2(0.037, 0.03) + position.xz * 0.014 + time * vec2(0.2, 0.27));
    if (pattern == WINDOWS) mark.rgb = normal.y > 0.5 ? vec3(0.0) : slope.x > 0.5 ? vec3(0.25, 0.65, 0.85) : vec3(0.8, 0.72, 0.42);
    if (pattern == STREETS) mark.rgb = vec3(0.16, 0.36, 0.5) + vec3(-0.06, 0.08, 0.0) * swell.x;
    if (pattern == WATER) {
        place.y += 0.09 * (swell.x + swell.y);
        texel.xy += 0.03 * swell + time * 0.012;
        float grazing = eighth_power(1.0 - abs(sight.y + 0.03 * swell.x));
        vec3 water = mix(colour.rgb, mix(zenith.rgb, fog_colour.rgb, grazing * 0.6), 0.66 * grazing) * (1.0 + 0.035 * swell.y);
        ambient = water * 0.72;
        direct = water * 0.28;
        // Only the crests show in open water. Toward the shore more and more of the pattern does, as foam.
        float depth = colour.a * 4.0 - 2.0, shore = 1.0 - clamp(depth * 0.8, -1.0, 1.0);
        mark = vec4(mix(1.0 - water, trim.rgb * 0.7, sun.w) * (0.75 + 0.3 * shore), 0.58 - shore * (0.95 + 0.12 * swell.x));
    }
    mark.rgb *= 1.0 - fog;
    // Hills and towers rise out of the horizon, rather than pop up against the sky.
    place.y -= max(place.y - eye.y, 0.0) * smoothstep(0.72, 1.0, reach);
#else
    // Light from the camera, so that what matters is never a silhouette.
    ambient += colour.rgb * (0.1 + 0.3 * sun.w) * max(dot(normal, sight), 0.0);
    float glint = eighth_power(max(dot(normal, normalize(sight + sun.xyz)), 0.0));
    if ((finish & GLOSS) != 0) direct += sun_colour.rgb * 0.7 * glint * glint;
#endif

    if ((finish & GLOW) != 0) {
        ambient = colour.rgb * (0.94 + 0.06 * normal.y);
        direct = vec3(0.0);
        fog *= mix(1.0, fog, sun.w);
    }
    shade = vec4(mix(ambient, fog_colour.rgb, fog), colour.a);
#ifdef SCENERY
    shade.a = 1.0;
#endif
#ifdef SHADOWS
    sunlit = direct * (1.0 - fog);
    shadow_at = shadow_place(position, normal);
#else
    shade.rgb += direct * (1.0 - fog);
#endif
    gl_Position = view_projection * vec4(place, 1.0);
}

#else
out vec4 pixel;
#ifdef SCENERY
uniform mediump sampler2DArray patterns;
#endif

void main() {
    pixel = shade;
#ifdef SHADOWS
    pixel.rgb += sunlit * sun_share(shadow_at);
#endif
#ifdef SCENERY
    pixel.rgb += mark.rgb * clamp(texture(patterns, texel, 0.6 * ground_light.w).r - mark.w, 0.0, 1.0);
#endif
}
#endif
