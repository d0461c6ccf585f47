// The debug overlay's collision shapes: the nearest bullets, from green when new to red when about to expire, and
// the spheres that they are tested against.

#include "render/drawer.h"
#include "sim/bullets/collision/targets.h"

#define RANGE 30.0f // m from the player

enum { MOST_SHAPES = 120 };

static void compose_targets(Stage *stage)
{
    const World *world = stage->world;
    float radius = vehicle_mover(&world->player)->target_radius;
    stage_wire_sphere(stage, vehicle_centre(&world->player), radius, COLOUR_WHITE);
    stage_wire_sphere(stage, vehicle_centre(&world->player), radius + GRAZE_MARGIN, COLOUR_FOCUS);
    for (int i = 0; i < world->race.rival_count; i++) {
        const Vehicle *rival = &world->race.rivals[i];
        stage_wire_sphere(stage, vehicle_centre(rival), vehicle_mover(rival)->target_radius, COLOUR_WHITE);
    }
}

static void compose(void *state, Stage *stage)
{
    (void)state;
    const BulletPool *pool = &stage->world->storm.pool;
    if (!stage->view.debug || stage->course->bullet_setup.kind_count == 0) return;
    compose_targets(stage);
    int shapes = 0;
    for (int block = 0; block < pool->block_count; block++) {
        const BulletKind *kind = &stage->course->bullet_setup.kinds[pool->headers[block].kind];
        for (int i = 0; i < pool->headers[block].count && shapes < MOST_SHAPES; i++) {
            Bullet bullet = pool_get(pool, block, i);
            Vec3 position = vec_along(bullet.position, bullet.step, stage->view.alpha - 1);
            if (vec_distance(position, stage->player.position) > RANGE || !camera_sees(&stage->camera, position, 0))
                continue;
            float age = (float)bullet_age(bullet.marks, stage->world->tick) / (float)kind->lifetime;
            Colour colour = colour_mix(COLOUR_GOOD, COLOUR_BAD, age);
            stage_wire_sphere(stage, position, kind->radius, colour);
            stage_line(stage, position,
                       vec_along(position, bullet.step, (float)min_int(bullet.due - stage->world->tick, 30)), colour);
            shapes++;
        }
    }
}

const Drawer drawer_bullet_shapes = {.compose = compose};
