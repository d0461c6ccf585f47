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
    [EVENT_SECRET] = {.value = "points"},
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

static void write_event(JsonWriter *json, const Event *event, const World *world, const Library *library)
{
    const EventKeys *keys = &event_keys[event->type];
    json_begin_object(json, NULL);
    json_put_int(json, "tick", event->tick);
    json_put_string(json, "type", event_names[event->type]);
    if (keys->detail_names)
        json_put_string(json, keys->detail, keys->detail_names[event->detail]);
    else if (keys->detail)
        json_put_int(json, keys->detail, event->detail);
    if (keys->value) json_put_int(json, keys->value, event->value);
    if (keys->count) json_put_int(json, keys->count, event->count);
    if (event->type == EVENT_FINISH && world->race.rival_count > 0) {
        json_put_int(json, "position", world->race.position);
        json_put_int(json, "racers", world->race.rival_count + 1);
    }
    if (event->type == EVENT_LAND)
        json_put_string(json, "quality", event->count ? "perfect" : event->detail ? "clean" : "rough");
    if (event->type == EVENT_TERRAIN) json_put_string(json, "name", library->terrains[event->detail]->name);
    json_end_object(json);
}

void report_note_events(JsonWriter *events, const World *world, const Course *course)
{
    for (int i = 0; i < world->event_count; i++) write_event(events, &world->events[i], world, course->library);
}

void report_note_tricks(JsonWriter *events, const Replay *replay)
{
    for (int i = 0; i < replay->trick_count; i++) {
        json_begin_object(events, NULL);
        json_put_string(events, "type", "trick");
        trick_write(events, &replay->tricks[i]);
        json_end_object(events);
    }
}

void report_write(JsonWriter *json, const RunResult *result, Medal medal, const JsonWriter *events)
{
    result_write(json, result);
    json_put_string(json, "medal", medal == MEDAL_NONE ? "none" : medal_name(medal));
    json_begin_list(json, "events");
    json_put_written(json, NULL, events);
    json_end_list(json);
}
