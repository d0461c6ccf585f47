#include "sim/builder.h"
#include "sim/world.h"

bool race_finish_course(Builder *builder)
{
    (void)builder;
    return true;
}

void race_start(World *world, const Course *course)
{
    (void)world, (void)course;
    world->race = (Race){.position = 1};
}

void race_step(World *world, const Course *course)
{
    (void)world, (void)course;
}

void race_spans(const Race *race, Spans *spans)
{
    (void)race, (void)spans;
    spans_add(spans, race, sizeof *race);
}
