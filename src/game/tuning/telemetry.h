#pragma once

#include "game/run/session.h"

/// What the telemetry graphs show. It is all floats, in the order of its table.
typedef struct {
    float speed;        // km/h
    float acceleration; // g
    float cornering;    // g
    float slip;         // degrees
    float grip;         // %
} Telemetry;

/// Writes a JSON list of the telemetry's fields, whose ranges are those of the graphs.
void telemetry_describe(JsonWriter *json, const char *key);

/// Of the session's last tick.
Telemetry telemetry_read(const Session *session);
