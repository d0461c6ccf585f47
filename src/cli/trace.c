#include "cli/trace.h"

#include "game/replay/feats.h"

#include <ctype.h>
#include <string.h>

Trace trace_start(Arena *arena)
{
    Trace trace = {.text = {.arena = arena}};
    text_print(&trace.text, "tick,x,y,z,vx,vy,vz,heading,pitch,grounded,terrain,health,score,bullets,"
                            "speed,distance,side,position,vehicle,throttle,brake,steer,action,second,focus,surface\n");
    return trace;
}

/// The level direction that the body faces. Its nose would point backwards in mid-flip, but its axle stays put.
static Vec3 level_forward(const Motion *motion)
{
    Vec3 nose = vec_flatten(motion_forward(motion), AXIS_Y);
    Vec3 from_axle = vec_cross(AXIS_Y, motion_right(motion));
    bool nose_is_clear = vec_dot(nose, from_axle) > 0.5f || vec_length(from_axle) < 0.5f;
    return vec_unit(nose_is_clear ? nose : from_axle, AXIS_X);
}

/// A name as one cell that no spreadsheet takes for a formula.
static void write_name(Text *text, const char *name)
{
    bool is_plain = isalnum((unsigned char)name[0]);
    for (const char *at = name; *at; at++) is_plain &= isalnum((unsigned char)*at) || strchr("-_", *at) != NULL;
    if (is_plain) {
        text_print(text, "%s", name);
        return;
    }
    text_print(text, strchr("=+-@ ", name[0]) ? "\"'" : "\"");
    for (const char *at = text_shown(text->arena, name, ""); *at; at++)
        text_print(text, *at == '"' ? "%c\"" : "%c", *at);
    text_print(text, "\"");
}

void trace_add_row(Trace *trace, const World *world, const Course *course)
{
    static const char *const surfaces[] = {"air", "road", "structure", "moving"}; // by Footing
    const Motion *motion = &world->player.motion;
    Vec3 ahead = level_forward(motion);
    Vec3 nose = motion_forward(motion);
    trace->heading += remainder((double)(arctangent(ahead.z, ahead.x) / DEGREES) - trace->heading, 360);
    float pitch = arctangent(nose.y, vec_dot(nose, ahead)) / DEGREES;
    const Terrain *terrain = course->library->terrains[motion->terrain];
    Input input = world->input;

    Text *text = &trace->text;
    text_print(text, "%d,%.5f,%.5f,%.5f,%.5f,%.5f,%.5f,", world->tick, motion->position.x, motion->position.y,
               motion->position.z, motion->velocity.x, motion->velocity.y, motion->velocity.z);
    text_print(text, "%.4f,%.4f,%d,", trace->heading, pitch, motion->grounded != 0);
    write_name(text, terrain ? terrain->name : "none");
    text_print(text, ",%d,%d,%d,", world->health, world->score.points, world->storm.count);
    text_print(text, "%.4f,%.4f,%.4f,%d,%s,", vec_length(motion->velocity), world->player.spot.distance,
               world->player.spot.side, max_int(world->race.position, 1), vehicle_kind_names[motion->kind]);
    text_print(text, "%.3f,%.3f,%.3f,%d,%d,%d,", input_throttle(input), input_brake(input), input_steer(input),
               input_holds(input, BUTTON_ACTION), input_holds(input, BUTTON_SECOND), input_holds(input, BUTTON_FOCUS));
    text_print(text, "%s\n", surfaces[feats_footing(world, course)]);
}
