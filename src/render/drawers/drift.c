// The sparks of a drift, and the trail of the boost that follows it.

#include "render/drawer.h"
#include "render/drift_look.h"
#include "render/flash.h"
#include "render/particles.h"

const DriftLook drift_looks[3] = {
    {0x45c8ff, SPRITE_DISC, 0.035f, 0.03f},
    {0xff9a1f, SPRITE_STAR, 0.2f, 0},
    {0xe05cff, SPRITE_RING, 0.15f, 0},
};

static const float SPARK_RANGE = 40;     // m from the player
static const float TRAIL_HEIGHT = 0.25f; // m above the ground
enum { TRAIL_TICKS = 18 };

typedef struct {
    Vec3 points[2]; // behind the left and right rear wheels
    Vec3 across;
    float strength;
} DriftPoint;

typedef struct {
    DriftPoint trail[TRAIL_TICKS]; // by tick
    int level;                     // of the drift that the boost came from, or 0
} Drift;

static Vec3 rear_point(const Motion *motion, int side, float height)
{
    Vec3 hub = motion->wheels[2 + side].hub;
    return pose_point((Pose){motion->position, motion->rotation}, vec(hub.x - 0.2f, hub.y - 0.25f + height, hub.z));
}

static void throw_sparks(Stage *stage, const Motion *motion, int count, float scatter)
{
    const DriftLook *look = &drift_looks[motion->drift_level - 1];
    for (int side = 0; side < 2; side++) {
        const Particle spark = {
            .position = vec_along(rear_point(motion, side, 0.1f), motion->velocity, -TICK_SECONDS),
            .velocity = vec_along(vec_scale(motion->velocity, 0.8f), motion->ground_normal, 2.2f),
            .life = 0.28f,
            .radius = look->radius,
            .gravity = 9,
            .streak = look->streak,
            .ink = {look->sprite, look->colour, 1},
        };
        particles_add(stage, spark, count, scatter);
    }
}

static bool is_sparking(const Motion *motion)
{
    return motion->drift_level > 0 && motion->grounded && motion->wheel_count == MAX_WHEELS;
}

static void observe(void *state, Stage *stage)
{
    Drift *drift = state;
    const World *world = stage->world;
    const Motion *player = &stage->player;
    if (is_sparking(player)) throw_sparks(stage, player, 1, 2.5f);
    for (int i = 0; i < world->event_count; i++) {
        if (world->events[i].type == EVENT_DRIFT && is_sparking(player))
            throw_sparks(stage, player, 4 * player->drift_level, 5);
        if (world->events[i].type == EVENT_RESPAWN) *drift = (Drift){0};
    }
    for (int i = world->tick % 2; i < world->race.rival_count; i += 2) {
        const Motion *rival = &world->race.rivals[i].motion;
        if (is_sparking(rival) && vec_distance(rival->position, player->position) < SPARK_RANGE)
            throw_sparks(stage, rival, 1, 2.5f);
    }

    if (player->drift_level > 0 || player->boost <= 0) drift->level = player->drift_level;
    DriftPoint *point = &drift->trail[world->tick % TRAIL_TICKS];
    *point = (DriftPoint){0};
    if (player->wheel_count != MAX_WHEELS) return;
    for (int side = 0; side < 2; side++) point->points[side] = rear_point(player, side, TRAIL_HEIGHT);
    point->across = vec_scale(motion_right(player), 0.11f);
    point->strength = share_between(player->boost, 0, 0.25f);
}

static void cut(void *state, Stage *stage)
{
    (void)stage;
    *(Drift *)state = (Drift){0};
}

static void compose_trail(const Drift *drift, Stage *stage)
{
    Colour colour = drift->level > 0 ? drift_looks[drift->level - 1].colour : COLOUR_BOOST;
    const Motion *player = &stage->player;
    DriftPoint near = drift->trail[stage->world->tick % TRAIL_TICKS];
    for (int side = 0; side < 2; side++) near.points[side] = rear_point(player, side, TRAIL_HEIGHT);
    for (int age = 1; age < TRAIL_TICKS && age <= stage->world->tick; age++) {
        DriftPoint far = drift->trail[(stage->world->tick - age) % TRAIL_TICKS];
        far.strength *= 1 - (float)age / (TRAIL_TICKS - 1);
        for (int side = 0; side < 2 && near.strength > 0 && vec_length(far.across) > 0; side++) {
            const Vec3 corners[4] = {vec_sub(near.points[side], near.across), vec_add(near.points[side], near.across),
                                     vec_add(far.points[side], far.across), vec_sub(far.points[side], far.across)};
            stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, colour, 0.8f * near.strength}, 0.8f * far.strength);
        }
        near = far;
    }
}

static void compose(void *state, Stage *stage)
{
    const Motion *player = &stage->player;
    if (player->wheel_count != MAX_WHEELS) return;
    compose_trail(state, stage);
    if (!is_sparking(player)) return;
    Colour colour = drift_looks[player->drift_level - 1].colour;
    float flicker = 0.06f * flash_beat(stage, 2.5f, 0);
    for (int side = 0; side < 2; side++) {
        Vec3 point = rear_point(player, side, 0.15f);
        stage_sprite(stage, point, 0.35f + 0.12f * (float)player->drift_level + flicker,
                     (Ink){SPRITE_SOFT, colour | FINISH_GLOW, 0.9f});
    }
}

const Drawer drawer_drift = {.state_size = sizeof(Drift), .cut = cut, .observe = observe, .compose = compose};
