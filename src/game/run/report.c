#include "game/run/report.h"

/// The keys under which an event's three numbers are written; one with no key is left out.
typedef struct {
    const char *detail, *value, *count;
    const char *const *detail_names;
} EventKeys;

static const EventKeys event_keys[EVENT_TYPE_COUNT] = {
    [EVENT_TRICK] = {.detail = "name", .detail_names = trick_names, .value = "points", .count = "count"},
    [EVENT_DRIFT] = {.detail = "level"},
    [EVENT_BOOST] = {.value = "ticks"},
    [EVENT_HIT] = {.value = "damage"},
    [EVENT_CHECKPOINT] = {.detail = "index"},
    [EVENT_RESPAWN] = {.detail = "checkpoint"},
    [EVENT_TERRAIN] = {.detail = "id"},
    [EVENT_FINISH] = {.value = "bonus"},
    [EVENT_CRASH] = {.detail = "cause", .detail_names = crash_names},
    [EVENT_COIN] = {.value = "points", .count = "coins"},
    [EVENT_PICKUP] = {.value = "points", .count = "health"},
    [EVENT_GATE] = {.value = "points"},
    [EVENT_GRAZE] = {.value = "points", .count = "bullets"},
    [EVENT_DEFLECT] = {.value = "points", .count = "bullets"},
    [EVENT_SHOCKWAVE] = {.detail = "radius"},
    [EVENT_SWEEP] = {.value = "points", .count = "bullets"},
    [EVENT_WARNING] = {.detail = "emitter"},
    [EVENT_BOSS] = {.detail = "phase", .value = "points", .count = "damage"},
    [EVENT_LAND] = {.detail = "clean"},
    [EVENT_LASER] = {.detail = "hit"},
    [EVENT_DESTROY] = {.value = "points"},
    [EVENT_RELAY] = {.detail = "vehicle", .detail_names = vehicle_kind_names},
    [EVENT_HINT] = {.detail = "name", .detail_names = hint_names},
};

static void write_event(Text *text, const Event *event, const World *world, const Library *library)
{
    const EventKeys *keys = &event_keys[event->type];
    text_print(text, "%s{\"tick\":%d,\"type\":\"%s\"", text->size > 0 ? "," : "", event->tick,
               event_names[event->type]);
    if (keys->detail_names)
        text_print(text, ",\"%s\":\"%s\"", keys->detail, keys->detail_names[event->detail]);
    else if (keys->detail)
        text_print(text, ",\"%s\":%d", keys->detail, event->detail);
    if (keys->value) text_print(text, ",\"%s\":%d", keys->value, event->value);
    if (keys->count) text_print(text, ",\"%s\":%d", keys->count, event->count);
    if (event->type == EVENT_FINISH && world->race.rival_count > 0)
        text_print(text, ",\"position\":%d,\"racers\":%d", world->race.position, world->race.rival_count + 1);
    if (event->type == EVENT_TERRAIN) {
        text_print(text, ",\"name\":");
        text_quote(text, library->terrains[event->detail]->name);
    }
    text_print(text, "}");
}

void report_note_events(Text *events, const World *world, const Course *course)
{
    for (int i = 0; i < world->event_count; i++) write_event(events, &world->events[i], world, course->library);
}

void report_note_tricks(Text *events, const Replay *replay)
{
    for (int i = 0; i < replay->trick_count; i++) {
        text_print(events, "%s{\"type\":\"trick\",", events->size > 0 ? "," : "");
        trick_write(events, &replay->tricks[i]);
        text_print(events, "}");
    }
}

void report_write(Text *text, const RunResult *result, const Text *events)
{
    result_write(text, result);
    text_print(text, ",\"events\":[%s]", events->size > 0 ? events->data : "");
}
