// Damage zones, and the switches and targets that work them. A low zone is a bed of spikes, and a tall one a fence of
// beams.

#include "game/run/moments.h"
#include "render/drawer.h"
#include "render/flash.h"
#include "sim/things/channels.h"

#define STEEL 0x39425eu
#define DANGER (0xff3050u | FINISH_GLOW)
static const float SPIKE_PITCH = 0.7f; // m
static const float BEAM_PITCH = 0.8f;  // m
enum { MOST_SPIKES_A_SIDE = 12, MOST_BEAMS = 14, MOST_FENCES = 5, WARNING_TICKS = 24 };

typedef struct {
    Model bed, spike, post, lamp, button_base, button, target;
} HazardsDrawing;

static void init(void *context, Shaper *shaper)
{
    enum { STRIPES = 5 };
    HazardsDrawing *state = context;
    for (int i = 0; i < STRIPES; i++)
        shape_box(shaper, vec((float)(2 * i + 1) / STRIPES - 1, 0.03f, 0), vec(2.0f / STRIPES, 0.1f, 2),
                  i % 2 ? COLOUR_INK : COLOUR_BAD);
    state->bed = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(0, 0.55f, 0), 0.26f, 0.12f, 4, 0xe8ecf4u | FINISH_GLOSS);
    shape_tube(shaper, vec(0, 0.55f, 0), vec(0, 1, 0), 0.12f, 0, 4, DANGER);
    state->spike = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(0, 1, 0), 0.12f, 0.09f, 6, STEEL | FINISH_GLOSS);
    state->post = shape_finish(shaper);

    shape_tube(shaper, vec(0, -0.15f, 0), vec(0, 0.1f, 0), 0.3f, 0.24f, 6, STEEL);
    shape_ball(shaper, vec(0, 0.25f, 0), vec(0.24f, 0.28f, 0.24f), 6, COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW);
    state->lamp = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, 0), vec(0, 0.12f, 0), 1, 0.9f, 10, STEEL);
    state->button_base = shape_finish(shaper);
    shape_tube(shaper, vec(0, 0, 0), vec(0, 0.34f, 0), 0.72f, 0.6f, 10, COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW);
    state->button = shape_finish(shaper);

    // Discs about the z axis, each smaller and thicker than the last.
    const Colour rings[] = {COLOUR_INK, COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW, COLOUR_WHITE | FINISH_GLOW,
                            COLOUR_WHITE | FINISH_PAINT | FINISH_GLOW};
    const float radii[] = {1.15f, 1, 0.66f, 0.33f};
    for (int i = 0; i < COUNT_OF(rings); i++) {
        float half = 0.06f + 0.03f * (float)i;
        shape_tube(shaper, vec(0, 0, -half), vec(0, 0, half), radii[i], radii[i], 14, rings[i]);
    }
    state->target = shape_finish(shaper);
}

/// A switch and its hazards share a colour, which is red where there is no switch.
static Colour channel_colour(int channel)
{
    static const Colour colours[] = {COLOUR_ACCENT, COLOUR_BOOST, COLOUR_FOCUS, COLOUR_GOOD};
    return channel == 0 ? COLOUR_BAD : colours[(channel - 1) % COUNT_OF(colours)];
}

/// The middle of cell `index` of `count`, from -1 to 1.
static float cell(int index, int count)
{
    return (float)(2 * index + 1) / (float)count - 1;
}

static void compose_spikes(const HazardsDrawing *state, Stage *stage, Pose ground, Vec3 half, float raised)
{
    stage_model_scaled(stage, &state->bed, ground, vec(half.x, 1, half.z), (Style){0});
    int rows = clamp_int((int)(2 * half.x / SPIKE_PITCH + 0.5f), 1, MOST_SPIKES_A_SIDE);
    int columns = clamp_int((int)(half.z / SPIKE_PITCH * 1.5f), 1, MOST_SPIKES_A_SIDE);
    for (int i = 0; i < rows * columns; i++) {
        Pose spike = {pose_point(ground, vec(cell(i / columns, rows) * half.x, 0, cell(i % columns, columns) * half.z)),
                      ground.rotation};
        stage_model_scaled(stage, &state->spike, spike, vec(1, 2 * half.y * raised + 0.1f, 1), (Style){0});
    }
}

/// Upright beams read from the side, and level ones from ahead, so it has both.
static void compose_beams(Stage *stage, Pose foot, Vec3 half, float strength)
{
    int count = clamp_int((int)(2 * half.y / BEAM_PITCH), 2, MOST_BEAMS);
    for (int i = 0; i < count; i++) {
        float height = (cell(i, count) + 1) * half.y;
        stage_beam(stage, pose_point(foot, vec(0, height, -half.z)), pose_point(foot, vec(0, height, half.z)),
                   0.05f * strength, (Ink){SPRITE_SQUARE, 0xff6a80u, strength});
    }
    for (int side = -1; side <= 1; side++) {
        Vec3 bottom = pose_point(foot, vec(0, 0, (float)side * half.z * 0.8f));
        Vec3 top = pose_point(foot, vec(0, 2 * half.y, (float)side * half.z * 0.8f));
        stage_beam(stage, bottom, top, 0.35f * strength, (Ink){SPRITE_SQUARE, DANGER, 0.3f * strength});
        // A dark rim keeps it legible against red rock or a bright sky.
        stage_beam(stage, bottom, top, 0.13f * strength, (Ink){SPRITE_SQUARE, 0x70002au, strength});
        stage_beam(stage, bottom, top, 0.06f * strength, (Ink){SPRITE_SQUARE, 0xffd8deu, strength});
    }
    const Vec3 corners[] = {pose_point(foot, vec(0, 0, -half.z)), pose_point(foot, vec(0, 0, half.z)),
                            pose_point(foot, vec(0, 2 * half.y, half.z)),
                            pose_point(foot, vec(0, 2 * half.y, -half.z))};
    stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, DANGER, 0.3f * strength}, 0.15f * strength);
}

static void compose_fences(const HazardsDrawing *state, Stage *stage, Pose ground, Vec3 half, float strength,
                           Colour colour)
{
    stage_model_scaled(stage, &state->bed, ground, vec(half.x + 0.15f, 1, half.z), (Style){0});
    int fences = clamp_int((int)half.x + 1, 1, MOST_FENCES);
    for (int i = 0; i < fences; i++) {
        float along = fences > 1 ? half.x * (2 * (float)i / (float)(fences - 1) - 1) : 0;
        Pose foot = {pose_point(ground, vec(along, 0, 0)), ground.rotation};
        // The post on the right would stand between the side camera and the runner, so the beam hangs from the left.
        Pose post = {pose_point(foot, vec(0, 0, -half.z)), foot.rotation};
        stage_model_scaled(stage, &state->post, post, vec(1, 2 * half.y, 1), (Style){0});
        Pose boom = pose_joint(foot, vec(0, 2 * half.y, -half.z), AXIS_X, PI / 2);
        stage_model_scaled(stage, &state->post, boom, vec(1.6f, 2 * half.z, 1.6f), (Style){0});
        for (int side = -1; side <= 1; side += 2) {
            Pose lamp = {pose_point(foot, vec(0, 2 * half.y, (float)side * half.z)), foot.rotation};
            stage_model(stage, &state->lamp, lamp,
                        (Style){.paint = strength > 0 ? colour : colour_scale(colour, 0.35f)});
        }
        if (strength > 0) compose_beams(stage, foot, half, strength);
    }
}

static void compose_hazard(const HazardsDrawing *state, Stage *stage, const Placed *placed)
{
    Box box = hazard_box(placed);
    if (!stage_sees(stage, box.centre, vec_length(box.half_size))) return;
    const Hazard *hazard = placed->item->values;
    int clock = stage->world->things.clock;
    // It stirs a moment before it comes on.
    // One that switches too often to be safe to look at is drawn as if it stayed on.
    bool strobes = ticks_of(hazard->on) + ticks_of(hazard->off) < FLASH_PERIOD_TICKS &&
                   channel_is_thrown(stage->world, hazard->channel, clock) == (bool)hazard->dormant;
    float strength = strobes || hazard_is_on(stage->world, placed, clock)
                         ? 1
                         : (hazard_is_on(stage->world, placed, clock + WARNING_TICKS) ? 0.3f : 0);
    Pose ground = {placed->position, placed->rotation};
    if (hazard->tall <= SPIKES_UP_TO)
        compose_spikes(state, stage, ground, box.half_size, strength);
    else
        compose_fences(state, stage, ground, box.half_size, strength, channel_colour(hazard->channel));
    if (stage->view.debug) stage_wire_box(stage, &box, COLOUR_BAD);
}

/// A ring that spreads from something that is waiting to be thrown.
static void compose_pulse(Stage *stage, Vec3 centre, float radius, Colour colour)
{
    float pulse = stage->view.reduced_motion ? 0.3f : 1.3f * stage->clock - floorf(1.3f * stage->clock);
    stage_sprite(stage, centre, radius + 0.5f * pulse, (Ink){SPRITE_RING, colour | FINISH_GLOW, 1 - pulse});
}

static void compose_switch(const HazardsDrawing *state, Stage *stage, const Placed *placed)
{
    const Switch *values = placed->item->values;
    Vec3 size = vec(0.75f, 1, area_width(placed, values->width) / 2);
    if (!stage_sees(stage, placed->position, size.z + 2)) return;
    bool thrown = switch_is_thrown(stage->world, placed);
    Colour colour = channel_colour(values->channel);
    Pose ground = {placed->position, placed->rotation};
    stage_model_scaled(stage, &state->button_base, ground, size, (Style){0});
    size.y = thrown ? 0.42f : 1;
    stage_model_scaled(stage, &state->button, ground, size,
                       (Style){.paint = thrown ? colour_scale(colour, 0.45f) : colour});
    if (!thrown) compose_pulse(stage, pose_point(ground, vec(0, 1.1f, 0)), 0.2f, colour);
}

/// It is turned to be seen both from the side and from behind, and is knocked flat by a hit.
static void compose_target(const HazardsDrawing *state, Stage *stage, const Placed *placed)
{
    if (!stage_sees(stage, placed->position, 2)) return;
    bool thrown = switch_is_thrown(stage->world, placed);
    Colour colour = channel_colour(((const Switch *)placed->item->values)->channel);
    Pose pose = pose_joint((Pose){placed->position, placed->rotation}, vec(0, 0, 0), AXIS_Y, -PI / 6);
    if (thrown) pose = pose_joint(pose, vec(0, 0, 0), AXIS_X, -0.4f * PI);
    stage_model_scaled(stage, &state->target, pose, vec(TARGET_RADIUS, TARGET_RADIUS, TARGET_RADIUS),
                       (Style){.paint = thrown ? colour_scale(colour, 0.45f) : colour});
    if (!thrown) compose_pulse(stage, placed->position, 1.5f * TARGET_RADIUS, colour);
}

static void compose(void *context, Stage *stage)
{
    const Course *course = stage->course;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind == &item_hazard) compose_hazard(context, stage, placed);
        if (placed->kind == &item_switch) compose_switch(context, stage, placed);
        if (placed->kind == &item_target) compose_target(context, stage, placed);
    }
}

const Drawer drawer_hazards = {sizeof(HazardsDrawing), .init = init, .compose = compose};
