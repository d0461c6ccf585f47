// The other riders in a room: web/bridge/calls/rooms.js.

#include "app/web/bridge.h"
#include "game/editor/track_code.h"

BRIDGE_CALL(room_stage)
{
    live_riders_set_stage(app_live_riders(), args->stage);
    app_live_riders()->is_gated = args->gated;
    app_seat()->is_even = args->stage != 0;
    app_ride()->holds_frames = args->stage == 0;
    return true;
}

BRIDGE_CALL(room_seat)
{
    live_riders_seat(app_live_riders(), clamp_int(args->seat, 0, LIVE_SEATS - 1), args->id, args->label);
    return true;
}

BRIDGE_CALL(room_hear)
{
    live_riders_hear(app_live_riders(), (const uint8_t *)call->file, (int)call->file_size);
    return true;
}

const uint8_t *room_pose(void)
{
    static uint8_t bytes[1 + LIVE_POSE_MOST_BYTES];
    bytes[0] = (uint8_t)live_riders_tell(app_live_riders(), &app_ride()->session, bytes + 1);
    return bytes;
}

BRIDGE_CALL(room_riders)
{
    json_begin_object(reply, NULL);
    json_put_int(reply, "distance", (int)app_ride()->session.world->player.spot.distance);
    json_begin_list(reply, "seats");
    for (int seat = 0; seat < LIVE_SEATS; seat++) {
        const LiveRider *rider = &app_live_riders()->seats[seat];
        json_begin_object(reply, NULL);
        json_put_int(reply, "colour", live_rider_colour(seat));
        json_put_int(reply, "distance", rider->newest.distance);
        json_put_flag(reply, "drawn", rider->is_drawn);
        json_begin_list(reply, "position");
        for (int i = 0; i < 3; i++) json_put_rounded(reply, NULL, rider->motion.position.raw[i], 2);
        json_end_list(reply);
        json_end_object(reply);
    }
    json_end_list(reply);
    json_end_object(reply);
    return true;
}

/// A name is no part of a level's content, so runs on it stay the same.
static bool rename_level(Arena *arena, Asset *level, const char *name, Error *error)
{
    const Json *root = json_parse(arena, level->path, level->text, level->size, error);
    if (!root) return false;
    const Json *old_name = json_member(root, "name");
    JsonWriter json = json_writer(arena);
    json_begin_object(&json, NULL);
    json_put_string(&json, "name", name);
    JSON_EACH (member, root)
        if (member->key && member != old_name) json_put_value(&json, member->key, member);
    json_end_object(&json);
    level->text = json.text.data;
    level->size = json.text.size;
    return true;
}

BRIDGE_CALL(room_track)
{
    SharedTrack track;
    if (!track_code_read(call->arena, call->file, &track, &call->error) ||
        !rename_level(call->arena, &track.level, args->name, &call->error) ||
        !seat_open(app_seat(), store_view(store_home()), &(Setup){.custom = track.level}, &call->error))
        return false;
    json_put_hash(reply, NULL, app_ride()->session.course->content_hash);
    return true;
}
