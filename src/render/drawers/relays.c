// Relay gates, each under a hologram of what the player is about to ride; and pickups.

#include "render/drawer.h"
#include "render/give_way.h"
#include "render/hud/callout.h"
#include "render/particles.h"
#include "sim/things/areas.h"

#define RELAY_GLOW (0xff5cd0u | FINISH_GLOW)
#define STEEL (0x2b3350u | FINISH_GLOSS)
static const float GATE_HEIGHT = 6.5f;      // m
static const float WIDEST_GATE = 40;        // m
static const float HOLOGRAM_DISTANCE = 130; // m
enum { SCAN_LINES = 5 };

typedef struct {
    Model pylon, lintel, pickups[PICKUP_KIND_COUNT];
} RelaysDrawing;

static Model shape_gem(Shaper *shaper)
{
    shape_tube(shaper, vec(0, -0.6f, 0), vec(0, 0.18f, 0), 0, 0.52f, 6, COLOUR_FOCUS | FINISH_GLOW);
    shape_tube(shaper, vec(0, 0.18f, 0), vec(0, 0.45f, 0), 0.52f, 0.3f, 6, 0xe6d6ffu | FINISH_GLOSS);
    return shape_finish(shaper);
}

static Model shape_first_aid(Shaper *shaper)
{
    const Section lid[] = {{-0.45f, -0.34f, 0.34f, 0.18f, 0.18f}, {0.45f, -0.34f, 0.34f, 0.18f, 0.18f}};
    shape_hull(shaper, lid, COUNT_OF(lid), 0.2f, COLOUR_WHITE | FINISH_GLOSS);
    shape_box(shaper, vec(0, 0, 0), vec(0.52f, 0.17f, 0.4f), 0x1fd080u | FINISH_GLOW);
    shape_box(shaper, vec(0, 0, 0), vec(0.17f, 0.52f, 0.4f), 0x1fd080u | FINISH_GLOW);
    shaper->pose.position.y = 0.34f;
    shape_ring(shaper, 0.16f, 0.07f, 6, STEEL);
    return shape_finish(shaper);
}

static Model shape_coin_pile(Shaper *shaper)
{
    for (int i = 0; i < 5; i++) {
        Vec3 centre = vec(0.08f * cosine(2.4f * (float)i), 0.17f * (float)i - 0.42f, 0.08f * sine(2.4f * (float)i));
        shape_tube(shaper, centre, vec_along(centre, AXIS_Y, 0.15f), 0.42f, 0.42f, 8,
                   i % 2 ? 0xe09a10u | FINISH_GLOSS : COLOUR_ACCENT | FINISH_GLOW);
    }
    return shape_finish(shaper);
}

static void init(void *context, Shaper *shaper)
{
    RelaysDrawing *state = context;
    shape_tube(shaper, vec(0, -DECK_THICKNESS, 0), vec(0, 0.6f, 0), 0.75f, 0.5f, 6, STEEL);
    shape_tube(shaper, vec(0, 0.6f, 0), vec(0, GATE_HEIGHT, 0), 0.2f, 0.2f, 6, RELAY_GLOW);
    for (int i = 1; i <= 4; i++) {
        float height = GATE_HEIGHT * (float)i / 4;
        shape_tube(shaper, vec(0, height - 0.55f, 0), vec(0, height + 0.25f, 0), 0.26f, 0.45f, 6,
                   i == 4 ? STEEL : 0xf6f4eeu | FINISH_GLOSS);
    }
    state->pylon = shape_finish(shaper);

    shape_tube(shaper, vec(0, 0, -1), vec(0, 0, 1), 0.36f, 0.36f, 6, STEEL);
    shape_box(shaper, vec(0, 0, 0), vec(0.78f, 0.16f, 1.9f), RELAY_GLOW);
    state->lintel = shape_finish(shaper);

    state->pickups[PICKUP_HEALTH] = shape_first_aid(shaper);
    state->pickups[PICKUP_SCORE] = shape_gem(shaper);
    state->pickups[PICKUP_COINS] = shape_coin_pile(shaper);
}

static void compose_gate(const RelaysDrawing *state, Stage *stage, const Placed *placed)
{
    float half = lesser(placed->station.width, WIDEST_GATE) / 2 + 0.8f;
    Pose ground = {placed->station.position, placed->rotation};
    if (!stage_sees(stage, ground.position, half + GATE_HEIGHT + 3)) return;
    ground = arch_give_way(&stage->player, ground, half, GATE_HEIGHT, 0);
    for (int side = -1; side <= 1; side += 2)
        stage_model(stage, &state->pylon, (Pose){pose_point(ground, vec(0, 0, (float)side * half)), ground.rotation},
                    (Style){0});
    Pose top = {pose_point(ground, vec(0, GATE_HEIGHT, 0)), ground.rotation};
    stage_model_scaled(stage, &state->lintel, top, vec(1, 1, half), (Style){0});
    if (stage->world->player.spot.distance > placed->distance && stage->player.kind == placed->slot) return;

    const Vec3 veil[] = {pose_point(ground, vec(0, 0, -half)), pose_point(ground, vec(0, 0, half)),
                         pose_point(top, vec(0, 0, half)), pose_point(top, vec(0, 0, -half))};
    stage_sheet(stage, veil, (Ink){SPRITE_SQUARE, RELAY_GLOW, 0.35f}, 0.05f);
    for (int i = 0; i < SCAN_LINES; i++) {
        float risen = 0.3f * stage->clock + (float)i / SCAN_LINES;
        risen -= floorf(risen);
        stage_beam(stage, vec_lerp(veil[0], veil[3], risen), vec_lerp(veil[1], veil[2], risen), 0.05f,
                   (Ink){SPRITE_SQUARE, RELAY_GLOW, 0.8f * (1 - risen)});
    }
    if (vec_distance(top.position, stage->camera.eye) > HOLOGRAM_DISTANCE) return;
    Pose turning = pose_joint(top, vec(0, placed->slot == VEHICLE_RUNNER ? 0.6f : 1.4f, 0), AXIS_Y,
                              wrap_angle(1.5f * stage->clock));
    Motion shown = {.kind = placed->slot,
                    .position = turning.position,
                    .rotation = turning.rotation,
                    .grounded = true,
                    .ground_normal = AXIS_Y};
    shown.velocity = vec_scale(motion_forward(&shown), 8);
    stage_mount(stage, &(Mount){&shown, .style = {.paint = RELAY_GLOW & ~FINISH_GLOW}});
    stage_sprite(stage, pose_point(top, vec(0, 1.5f, 0)), 2.8f, (Ink){SPRITE_SOFT, RELAY_GLOW, 0.35f});
}

static void compose_pickup(const RelaysDrawing *state, Stage *stage, const Placed *placed)
{
    static const Colour halos[PICKUP_KIND_COUNT] = {COLOUR_GOOD, COLOUR_FOCUS, COLOUR_ACCENT};
    const Pickup *pickup = placed->item->values;
    Vec3 centre = pickup_centre(placed);
    if (stage->world->item_states[placed->index] == ITEM_TAKEN || !stage_sees(stage, centre, 1.2f)) return;
    centre.y += 0.1f * sine(wrap_angle(3 * stage->clock));
    Pose pose = pose_joint((Pose){centre, placed->rotation}, vec(0, 0, 0), AXIS_Y, wrap_angle(2 * stage->clock));
    stage_model(stage, &state->pickups[pickup->gives], pose, (Style){0});
    stage_sprite(stage, centre, 0.95f, (Ink){SPRITE_RING, halos[pickup->gives] | FINISH_GLOW, 0.6f});
}

static void compose(void *context, Stage *stage)
{
    const Course *course = stage->course;
    for (const Placed *placed = course->items; placed < course->items + course->item_count; placed++) {
        if (placed->kind == &item_relay) compose_gate(context, stage, placed);
        if (placed->kind == &item_pickup) compose_pickup(context, stage, placed);
    }
}

static void observe(void *context, Stage *stage)
{
    static const char *const calls[VEHICLE_KIND_COUNT] = {"Bike!", "Car!", "Kart!", "On foot!"};
    (void)context;
    const World *world = stage->world;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type != EVENT_RELAY) continue;
        callout_announce(stage, calls[event->detail], 0, RELAY_GLOW & ~FINISH_GLOW, CALLOUT_HEADLINE + 4);
        // The burst travels with the rider, and hides the moment at which one model gives way to another.
        Particle burst = {
            vehicle_centre(&world->player),        stage->player.velocity, .life = 0.3f, .radius = 1.6f, .growth = -3,
            .ink = {SPRITE_SOFT, RELAY_GLOW, 0.9f}};
        particles_add(stage, burst, 3, 1);
        burst = (Particle){burst.position, burst.velocity, .life = 0.55f, .radius = 0.22f,
                           .ink = {SPRITE_STAR, COLOUR_WHITE | FINISH_GLOW, 1}};
        particles_add(stage, burst, 26, 7);
    }
}

const Drawer drawer_relays = {sizeof(RelaysDrawing), .init = init, .observe = observe, .compose = compose};
