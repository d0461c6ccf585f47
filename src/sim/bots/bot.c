#include "sim/bots/bot.h"

#include "sim/bots/blind.h"
#include "sim/bots/casual.h"
#include "sim/bots/expert.h"

/// A bot that gains no ground for this long asks for its checkpoint.
enum { STUCK_TICKS = 10 * TICKS_PER_SECOND };

struct Bot {
    BotKind kind;
    Expert expert;
    Casual casual;
    Blind blind;
    float furthest; // m, since the last respawn
    int stuck_ticks;
};

Bot *bot_new(Arena *arena, BotOptions options)
{
    Bot *bot = ARENA_NEW(arena, Bot, 1);
    bot->kind = options.kind;
    if (options.kind == BOT_EXPERT)
        expert_start(&bot->expert, arena, options);
    else if (options.kind == BOT_CASUAL)
        casual_start(&bot->casual, options);
    else
        bot->blind.options = options;
    return bot;
}

Input bot_input(Bot *bot, const World *world, const Course *course)
{
    if (world->phase != PHASE_RIDING) return (Input){0};
    float distance = world->player.spot.distance;
    if (world->phase_ticks == 0 || distance > bot->furthest + 1) {
        bot->furthest = distance;
        bot->stuck_ticks = 0;
    }
    if (++bot->stuck_ticks > STUCK_TICKS) return (Input){.buttons = BUTTON_RESPAWN};
    if (bot->kind == BOT_BLIND) return blind_input(&bot->blind, world, course);
    return bot->kind == BOT_EXPERT ? expert_input(&bot->expert, world, course)
                                   : casual_input(&bot->casual, world, course);
}

int bot_tick_limit(const Course *course)
{
    const float slowest_pace = 0.2f; // of the top speed
    float seconds = 60 + course->track.length / (course_slowest_speed(course) * slowest_pace);
    return min_int((int)seconds * TICKS_PER_SECOND, MAX_RUN_TICKS);
}
