#include "sim/builder.h"
#include "sim/world.h"

void storm_start(World *world, const Course *course)
{
    (void)world, (void)course;
    world->storm = (Storm){0};
}

void storm_step(World *world, const Course *course)
{
    (void)world, (void)course;
}

void storm_respawn(World *world, const Course *course)
{
    (void)world, (void)course;
}

void storm_spans(const Storm *storm, Spans *spans)
{
    (void)storm, (void)spans;
    spans_add(spans, storm, sizeof *storm);
}

void storm_shockwave(World *world, const Course *course, float power)
{
    (void)world, (void)course, (void)power;
}

int storm_look(const World *world, const Course *course, Vec3 centre, float radius, BulletSight *sights,
               int most)
{
    (void)world, (void)course, (void)centre, (void)radius, (void)sights, (void)most;
    return 0;
}

bool battery_finish(Builder *builder)
{
    (void)builder;
    return true;
}
