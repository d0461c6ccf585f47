// The surface that is ridden on: its terrain's grain, kerbs, lines and chevrons. All is worked out from metres along
// and across the track, so it is sharp at any distance and on a deck of any width.

PASSED vec3 place; // along, across, and in from the nearer edge when `across` is taken from it
PASSED vec3 offset; // from the eye, as a share of the fog's distance
PASSED vec4 ground; // the terrain's colour, and the layer of its grain
PASSED vec3 light;
PASSED vec2 markings; // how strong the dashes and the chevrons are
#ifdef SHADOWS
PASSED vec3 sunlit;
PASSED vec3 shadow_at;
#endif

#ifdef VERTEX
layout(location = 0) in vec3 position;
layout(location = 1) in vec4 face;
layout(location = 2) in vec4 colour;
layout(location = 3) in vec4 track; // distance, side, half width, Marking

void main() {
    vec3 normal = normalize(face.xyz);
    place = track.xyz;
    offset = (position - eye.xyz) / fog_colour.w;
    ground = vec4(colour.rgb, signed_byte(face.w));
    markings = vec2(track.w == 1.0, track.w >= 2.0);
    // The inside of a loop must be as easy to read as the rest.
    light = ambient_light(vec3(0.0, 0.7 + 0.3 * normal.y, 0.0)) * (1.0 + 0.35 * (1.0 - normal.y) * 0.5);
#ifdef SHADOWS
    sunlit = sunlight(normal);
    shadow_at = shadow_place(position, normal);
#else
    light += sunlight(normal);
#endif
    gl_Position = view_projection * vec4(position, 1.0);
    // A region lies only millimetres over the deck, which far off is less than the depth buffer can tell.
    gl_Position.z -= (1.0 - colour.a) * 1e-6 * gl_Position.w;
}

#else
uniform mediump sampler2DArray patterns;
out vec4 pixel;

void main() {
    vec2 blur = fwidth(place.xy) + 1e-4;
    // A software renderer divides slowly, so the edges share these.
    vec3 sharpness = 1.0 / vec3(blur, blur.x + blur.y);
    float aside = abs(place.y), inward = place.z - aside;
    float grain = texture(patterns, vec3(place.yx * (1.0 / 6.0), ground.w), ground_light.w).r, reach = length(offset);
    vec3 colour = ground.rgb * (0.5 + grain);

    // Kerb blocks, centre dashes and chevrons all repeat along the track, so one vector holds the three.
    const vec3 period = vec3(4.0, 8.0, 4.0);
    vec3 wave = abs(fract(vec3(place.xx, place.x + 0.7 * aside) * (1.0 / period)) - 0.5) * period;
    vec3 along = clamp((vec3(1.0, 1.5, 0.45) - wave) * sharpness.xxz + 0.5, 0.0, 1.0);
    // The kerb, the line inside it, the centre line, and the band that chevrons keep to.
    vec4 across = clamp(vec4(0.5 - inward, 0.06 - abs(inward - 0.78), 0.09 - aside, min(inward - 1.0, 3.0 - aside)) * sharpness.y + 0.5, 0.0, 1.0);

    vec4 paint = vec4(0.95, 0.94, 0.9, 1.0) * (0.8 * markings.x * (across.y + across.z * along.y));
    paint += vec4(1.0, 0.78, 0.1, 1.0) * (markings.y * across.w * along.z);
    // White kerbs would be lost beside snow, and would glare at night.
    vec3 kerb = ground.g > 0.85 || sun.w > 0.0 ? vec3(0.17, 0.21, 0.45) : vec3(0.97, 0.96, 0.93);
    paint += vec4(mix(kerb, trim.rgb, along.x), 1.0) * across.x;

    vec3 lighting = light;
#ifdef SHADOWS
    lighting += sunlit * sun_share(shadow_at);
#endif
    // At night the paint gives its own light.
    colour = colour * (1.0 - paint.a) * lighting + paint.rgb * mix(lighting, vec3(1.0), sun.w);
    // A wet deck mirrors the horizon at a low angle, most in the hollows of its grain.
    float grazing = 1.0 - abs(offset.y) / reach;
    grazing *= grazing;
    float sheen = grazing * grazing * (0.1 + zenith.w * clamp(3.3 - 6.0 * grain, 0.1, 0.45)) * (1.0 - 0.7 * paint.a);
    pixel = vec4(mix(colour, fog_colour.rgb, mix(sheen, 1.0, fog_curve(reach))), 1.0);
}
#endif
