#include "sim/builder.h"
#include "sim/world.h"

void things_start(World *world, const Course *course)
{
    (void)world, (void)course;
    world->things = (Things){0};
}

void things_step(World *world, const Course *course)
{
    (void)world, (void)course;
}

void things_respawn(World *world, const Course *course)
{
    (void)world, (void)course;
}

void things_spans(const Things *things, Spans *spans)
{
    (void)things, (void)spans;
    spans_add(spans, things, sizeof *things);
}

bool things_cast(const World *world, const Course *course, const Sweep *sweep, Hit *hit)
{
    (void)world, (void)course, (void)sweep, (void)hit;
    return 0;
}

bool things_touch(const World *world, const Course *course, Vec3 centre, float radius, LayerMask mask,
                  Hit *hit)
{
    (void)world, (void)course, (void)centre, (void)radius, (void)mask, (void)hit;
    return 0;
}

void things_push(World *world, const Course *course, const Hit *hit, Vec3 impulse)
{
    (void)world, (void)course, (void)hit, (void)impulse;
}

bool yard_finish(Builder *builder)
{
    (void)builder;
    return true;
}
