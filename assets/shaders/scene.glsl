// Everything lit but the deck. Light and fog are worked out for each vertex, which leaves the fragments almost free.
// SCENERY adds patterns and water.

#ifdef VERTEX
#define PASSED out
#else
#define PASSED in
#endif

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
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 face; // its normal, and its finish as a signed byte
layout(location = 2) in vec4 colour;

const int GLOW = 1, GLOSS = 2;
const int WATER = 2, WINDOWS = 3, STREETS = 6;
// For each Texture: metres to a repeat, and the share of the colour that it takes away.
const vec2 patterning[7] = vec2[](vec2(1, 0), vec2(17, 0.11), vec2(19, 0), vec2(23, 0), vec2(9, 0.2), vec2(46, 0.17), vec2(40, 0));

void main() {
    int finish = int(round(face.w * 127.0));
    vec3 place = position, normal = normalize(face.xyz), sight = normalize(eye.xyz - position);
    float fog = fog_share(position);
    vec3 ambient = colour.rgb * ambient_light(normal), direct = colour.rgb * sunlight(normal);

#ifdef SCENERY
    // A small figure is lost against scenery as strong as itself, so haze pushes the scenery back.
    fog = mix(fog, 1.0, rider.w * 0.42);
    int pattern = finish >> 4 & 7;
    vec2 flat_place = abs(normal.y) > 0.75 ? position.xz : vec2(dot(position.zx, normalize(vec2(normal.x, -normal.z))), position.y);
    texel = vec3(flat_place / patterning[pattern].x, pattern);
    mark = vec4(-patterning[pattern].y * (ambient + direct), 0.0);
    if (pattern == WINDOWS && normal.y < 0.5) mark.rgb = mix(vec3(1.1, 0.85, 0.4), vec3(0.3, 0.8, 1.1), step(0.5, abs(normal.x)));
    if (pattern == STREETS) mark.rgb = mix(vec3(0.75, 0.15, 0.6), vec3(0.1, 0.5, 0.8), 0.5 + 0.5 * sin(0.02 * (position.x + position.z)));
    if (pattern == WATER) {
        float time = eye_forward.w, depth = colour.a * 4.0 - 2.0;
        vec2 swell = sin(position.zx * vec2(0.23, 0.19) + position.xz * 0.09 + time * vec2(1.3, 1.7));
        place.y += 0.09 * (swell.x + swell.y);
        texel.xy += 0.03 * swell + time * 0.012;
        float grazing = pow(1.0 - abs(sight.y + 0.03 * swell.x), 9.0);
        vec3 water = mix(colour.rgb, mix(zenith.rgb, fog_colour.rgb, grazing * 0.6), 0.7 * grazing) * (1.0 + 0.035 * swell.y);
        ambient = water * 0.72;
        direct = water * 0.28;
        // Only the crests show in open water. Toward the shore more and more of the pattern does, as foam.
        float shore = 1.0 - clamp(depth * 0.8, -1.0, 1.0);
        mark = vec4(mix(vec3(1.0) - water, trim.rgb * 0.7, sun.w) * (0.75 + 0.3 * shore), 0.58 - shore * (0.95 + 0.12 * swell.x));
    }
    mark.rgb *= 1.0 - fog;
    // Hills and towers rise out of the horizon, rather than pop up against the sky.
    place.y = mix(place.y, min(place.y, eye.y), smoothstep(0.72, 1.0, distance(position, eye.xyz) / fog_colour.w));
#else
    // Light from the camera, so that what matters is never a silhouette.
    ambient += colour.rgb * (0.1 + 0.3 * sun.w) * max(dot(normal, sight), 0.0);
    if ((finish & GLOSS) != 0) direct += sun_colour.rgb * 0.7 * pow(max(dot(normal, normalize(sight + sun.xyz)), 0.0), 14.0);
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
    pixel.rgb += mark.rgb * clamp(texture(patterns, texel, -0.6).r - mark.w, 0.0, 1.0);
#endif
}
#endif
