#pragma once

// A run's result as JSON, as the tool prints it and the page returns it.

#include "game/career/medals.h"

/// Adds the events of the world's last step to `events`, as a JSON list without its brackets.
void report_note_events(JsonWriter *events, const World *world, const Course *course);

/// The same, from what a replay lists: its tricks.
void report_note_tricks(JsonWriter *events, const Replay *replay);

/// Writes a result's members, its medal and its events, without braces.
void report_write(JsonWriter *json, const RunResult *result, Medal medal, const JsonWriter *events);
