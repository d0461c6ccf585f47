#include "tests/support/rig.h"

#include "sim/course/assembly.h"
#include "sim/tick.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LONGEST_LEVEL = 256 * 1024 };

static const Course *load(Arena *arena, const Library *library, const char *text, bool requote, Error *error)
{
    char *copy = arena_copy(arena, text, strlen(text));
    for (char *c = copy; requote && (c = strchr(c, '\'')) != NULL;) *c = '"';
    return course_load(arena, library, &(Asset){"level.json", copy, strlen(copy)}, NULL, error);
}

static Rig *open_text(AssetList overrides, const char *level, bool requote)
{
    Arena arena = {0};
    Rig *rig = ARENA_NEW(&arena, Rig, 1);
    rig->arena = arena;
    Error error;
    rig->library = library_load(&rig->arena, overrides, &error);
    if (rig->library) rig->course = load(&rig->arena, rig->library, level, requote, &error);
    if (!rig->course) fail_msg("%s", error.message);
    rig->world = ARENA_NEW(&rig->arena, World, 1);
    rig->motion = &rig->world->player.motion;
    rig_restart(rig);
    return rig;
}

Rig *rig_open_with(AssetList overrides, const char *level)
{
    return open_text(overrides, level, true);
}

Rig *rig_open(const char *level, ...)
{
    static char text[LONGEST_LEVEL];
    va_list values;
    va_start(values, level);
    vsnprintf(text, sizeof text, level, values);
    va_end(values);
    return rig_open_with((AssetList){0}, text);
}

int rig_sim = SIM_VERSION;

int rig_use_first_rules(void **state)
{
    (void)state;
    rig_sim = 1;
    return 0;
}

int rig_use_second_rules(void **state)
{
    (void)state;
    rig_sim = 2;
    return 0;
}

int rig_use_newest_rules(void **state)
{
    (void)state;
    rig_sim = SIM_VERSION;
    return 0;
}

Rig *rig_track(const char *vehicle, const char *pieces, ...)
{
    static char text[LONGEST_LEVEL - 256];
    va_list values;
    va_start(values, pieces);
    vsnprintf(text, sizeof text, pieces, values);
    va_end(values);
    return rig_open("{'format': 1, 'sim': %d, 'vehicle': '%s', 'track': [%s]}", rig_sim, vehicle, text);
}

Rig *rig_built_in(const char *name)
{
    char path[64];
    snprintf(path, sizeof path, "levels/%s.json", name);
    const Asset *asset = asset_find(BUILT_IN_ASSETS, path);
    assert_non_null(asset);
    return open_text((AssetList){0}, asset ? asset->text : "", false);
}

void rig_close(Rig *rig)
{
    Arena arena = rig->arena;
    arena_free(&arena);
}

const char *rig_refusal(const char *level)
{
    static Error error;
    Arena arena = {0};
    const Library *library = library_load(&arena, (AssetList){0}, &error);
    bool accepted = library && load(&arena, library, level, true, &error);
    arena_free(&arena);
    return accepted ? NULL : error.message;
}

Asset read_fixture(Arena *arena, const char *path)
{
    enum { ROOM = 1 << 18 };
    char *text = arena_alloc(arena, ROOM);
    FILE *file = fopen(path, "rb");
    assert_non_null(file);
    size_t size = fread(text, 1, ROOM - 1, file);
    assert_true(feof(file));
    fclose(file);
    return (Asset){path, text, size};
}

void rig_restart(Rig *rig)
{
    world_start(rig->world, rig->course);
    rig->event_count = 0;
}

void rig_step(Rig *rig, Input input)
{
    world_step(rig->world, rig->course, input);
    for (int i = 0; i < rig->world->event_count && rig->event_count < RIG_MAX_EVENTS; i++)
        rig->events[rig->event_count++] = rig->world->events[i];
}

void rig_hold(Rig *rig, Input input, int ticks)
{
    for (int i = 0; i < ticks; i++) rig_step(rig, input);
}

bool rig_ride(Rig *rig, BotOptions options)
{
    Arena arena = {0};
    Bot *bot = bot_new(&arena, options);
    int limit = bot_tick_limit(rig->course);
    while (rig->world->phase != PHASE_FINISHED && rig->world->tick < limit)
        rig_step(rig, bot_input(bot, rig->world, rig->course));
    arena_free(&arena);
    return rig->world->phase == PHASE_FINISHED;
}

void rig_launch(Rig *rig, float speed)
{
    rig->motion->velocity = vec_scale(motion_forward(rig->motion), speed);
}

float rig_speed(const Rig *rig)
{
    return vec_length(rig->motion->velocity);
}

float rig_heading(const Rig *rig)
{
    Vec3 right = motion_right(rig->motion);
    return arctangent(-right.x, right.z) / DEGREES;
}

float rig_pitch(const Rig *rig)
{
    return vec_angle_about(AXIS_Y, motion_up(rig->motion), motion_right(rig->motion)) / DEGREES;
}

static bool matches(const Event *event, EventType type, int detail)
{
    return event->type == (int32_t)type && (detail == ANY_DETAIL || event->detail == detail);
}

int rig_count(const Rig *rig, EventType type, int detail)
{
    int count = 0;
    for (int i = 0; i < rig->event_count; i++) count += matches(&rig->events[i], type, detail);
    return count;
}

const Event *rig_last(const Rig *rig, EventType type, int detail)
{
    for (int i = rig->event_count - 1; i >= 0; i--) {
        if (matches(&rig->events[i], type, detail)) return &rig->events[i];
    }
    return NULL;
}
