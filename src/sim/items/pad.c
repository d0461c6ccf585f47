// A patch of another material that lies on the deck and follows its shape.

#include "sim/things/areas.h"

static const float STRIP_LENGTH = 1;     // m
static const float RIDING_HEIGHT = 1.4f; // m: a grounded body further above the pad stands on something else
static const float STOP_DRAG = 5;        // 1/s
static const float CRAWL_SPEED = 3.5f;   // m/s, which a dead stop leaves, so that nobody is stuck on one

static const char *const names[] = {"bounce", "ice", "stop", NULL};
static const Material materials[PAD_KIND_COUNT] = {
    [PAD_BOUNCE] = {.bounce = 0.9f, .friction = 1},
    [PAD_ICE] = {.friction = 0.08f},
    [PAD_STOP] = {.bounce = 1, .friction = 1.5f, .rough = true, .absorbent = true},
};

static const Field fields[] = {
    FIELD(PadItem, material, FIELD_CHOICE, .choices = names),
    FLOAT_FIELD(PadItem, length, 1, 100, 3, "m"),
    WIDTH_FIELD(PadItem),
    FLOAT_FIELD(PadItem, lift, 0.5, 30, 5, "m"),
    {0},
};

static void lay_strip(Builder *builder, const Placed *placed, float from, float to, float half_width)
{
    const Track *track = &builder->course->track;
    float side = placed->item->side;
    Panel panel = {
        .distance = {from, from, to, to},
        .side = {side - half_width, side + half_width, side + half_width, side - half_width},
        .station = track_station_at(track, from),
        .look = LOOK_INVISIBLE,
        .surface = placed->slot,
        .layer = LAYER_WORLD,
    };
    for (int i = 0; i < 4; i++) {
        Station station = track_sample(track, panel.distance[i]);
        panel.corners[i] = station_point(&station, panel.side[i], placed->item->height + PAD_THICKNESS);
    }
    builder_panel(builder, panel);
}

static bool build(Builder *builder, Placed *placed)
{
    const PadItem *pad = placed->item->values;
    float width = area_width(placed, pad->width);
    placed->slot = builder_surface(builder, (Surface){.material = materials[pad->material],
                                                      .terrain = builder->course->surfaces[placed->piece].terrain});
    int strips = (int)ceilf(pad->length / STRIP_LENGTH);
    float start = placed->distance - pad->length / 2;
    float step = pad->length / (float)strips;
    for (int i = 0; i < strips; i++)
        lay_strip(builder, placed, start + step * (float)i, start + step * (float)(i + 1), width / 2);

    // The zone only has to hold the pad however the track bends; `touch` tells exactly.
    float reach = pad->length / 2 + RIDING_HEIGHT;
    Box zone = {placed->position, placed->rotation, vec(reach, reach, reach + width / 2)};
    if (pad->material != PAD_ICE) builder_zone(builder, placed, zone, LAYER_TRIGGER);
    return true;
}

static bool is_ridden(const World *world, const Placed *placed)
{
    const PadItem *pad = placed->item->values;
    TrackSpot spot = world->player.spot;
    float above = spot.height - placed->item->height;
    return world->phase == PHASE_RIDING && world->player.motion.grounded && above > -0.2f && above < RIDING_HEIGHT &&
           fabsf(spot.distance - placed->distance) <= pad->length / 2 &&
           fabsf(spot.side - placed->item->side) <= area_width(placed, pad->width) / 2;
}

static void throw_up(World *world, const Course *course, const Placed *placed)
{
    const PadItem *pad = placed->item->values;
    Motion *motion = &world->player.motion;
    float gravity = motion->kind == VEHICLE_RUNNER ? course->vehicles[VEHICLE_RUNNER].runner.gravity : GRAVITY;
    float speed = sqrtf(2 * gravity * pad->lift);
    float lacking = speed - vec_dot(motion->velocity, placed->station.up);
    if (lacking <= 0) return;
    motion->velocity = vec_along(motion->velocity, placed->station.up, lacking);
    if (lacking > speed / 2)
        world_emit(world, (Event){.type = EVENT_JUMP, .value = (int)(100 * speed), .position = motion->position});
}

static void bog_down(Vehicle *player)
{
    Motion *motion = &player->motion;
    float speed = vec_length(motion->velocity);
    if (motion->kind == VEHICLE_RUNNER) runner_wade(&player->runner);
    if (speed > CRAWL_SPEED)
        motion->velocity = vec_limit(motion->velocity, greater(speed * (1 - STOP_DRAG * TICK_SECONDS), CRAWL_SPEED));
}

static void touch(World *world, const Course *course, const Placed *placed)
{
    const PadItem *pad = placed->item->values;
    if (!is_ridden(world, placed)) return;
    if (pad->material == PAD_BOUNCE)
        throw_up(world, course, placed);
    else
        bog_down(&world->player);
}

const ItemKind item_pad = {{"pad", fields, sizeof(PadItem)}, .build = build, .touch = touch};
