// A room's calls. Each is given the `room` as the last one left it, and the time `now`. Each replies with the room to
// keep, what its players have `seen`, when it is next `due`, and the `answer` to what was asked.

#include "game/rooms/room_messages.h"
#include "server/web/call.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// A room's bytes travel as text, two of these letters for each.
enum { FIRST_LETTER = 'a' };

static Millis time_of(const ServerCall *call)
{
    return (Millis)call_number(call, "now");
}

static int seat_of(const ServerCall *call)
{
    return clamp_int((int)call_number(call, "seat"), 0, ROOM_SEATS - 1);
}

/// One that is missing, or was stored by another version of the server, starts afresh.
static Room *read_room(ServerCall *call)
{
    Room *room = ARENA_NEW(call->arena, Room, 1);
    const char *text = call_string(call, "room");
    bool fits = strlen(text) == 2 * sizeof *room;
    for (size_t i = 0; fits && i < sizeof *room; i++)
        ((uint8_t *)room)[i] = (uint8_t)((text[2 * i] - FIRST_LETTER) << 4 | (text[2 * i + 1] - FIRST_LETTER));
    if (room->layout != ROOM_LAYOUT) room_start(room, (uint32_t)call_number(call, "seed"), time_of(call));
    return room;
}

static Room *current_room(ServerCall *call)
{
    Room *room = read_room(call);
    room_advance(room, time_of(call));
    return room;
}

static bool reply_with(ServerCall *call, JsonWriter *reply, Room *room, RoomAnswer answer, int seat)
{
    room_advance(room, time_of(call));
    char *text = ARENA_NEW(call->arena, char, 2 * sizeof *room + 1);
    for (size_t i = 0; i < 2 * sizeof *room; i++)
        text[i] = (char)(FIRST_LETTER + (((const uint8_t *)room)[i / 2] >> (i % 2 ? 0 : 4) & 0xf));
    json_begin_object(reply, NULL);
    json_put_string(reply, "room", text);
    room_write(reply, "seen", room);
    json_put_int(reply, "due", room_due(room));
    json_put_string(reply, "answer", room_answer_names[answer]);
    json_put_int(reply, "seat", seat);
    json_end_object(reply);
    return true;
}

SERVER_CALL(room_wake)
{
    Room *room = read_room(call);
    room_wake(room, (uint32_t)call_number(call, "connected"), time_of(call));
    return reply_with(call, reply, room, ROOM_DONE, NO_SEAT);
}

SERVER_CALL(room_advance)
{
    return reply_with(call, reply, read_room(call), ROOM_DONE, NO_SEAT);
}

SERVER_CALL(room_join)
{
    Room *room = current_room(call);
    RoomPlayer who = {.tab = hash_string(HASH_START, call_string(call, "tab"))};
    snprintf(who.tag, sizeof who.tag, "%s", call_string(call, "tag"));
    snprintf(who.name, sizeof who.name, "%s", call_string(call, "name"));
    int seat = NO_SEAT;
    RoomAnswer answer = room_join(room, &who, &seat);
    return reply_with(call, reply, room, answer, seat);
}

SERVER_CALL(room_drop)
{
    Room *room = current_room(call);
    room_drop(room, seat_of(call));
    return reply_with(call, reply, room, ROOM_DONE, NO_SEAT);
}

/// The file is a player's message.
SERVER_CALL(room_hear)
{
    Room *room = current_room(call);
    return reply_with(call, reply, room, room_hear(room, seat_of(call), call->file, call->file_size), NO_SEAT);
}

SERVER_CALL(room_expect_finish)
{
    Room *room = current_room(call);
    RoomAnswer answer = room_expect_finish(room, seat_of(call), (int)call_number(call, "stage"));
    return reply_with(call, reply, room, answer, NO_SEAT);
}

/// It takes the members of a run that a verifier has passed. Without `ticks`, the run was refused.
SERVER_CALL(room_finish)
{
    Room *room = current_room(call);
    RoomLevel level = {.content = strtoull(call_string(call, "content"), NULL, 16)};
    snprintf(level.id, sizeof level.id, "%s", call_string(call, "level"));
    RunResult result = {.finished = true,
                        .ticks = (int)call_number(call, "ticks"),
                        .distance = (int)call_number(call, "distance"),
                        .caught = call_number(call, "caught") != 0};
    int stage = (int)call_number(call, "stage");
    RoomAnswer answer = room_finish(room, seat_of(call), stage, &level, result.ticks > 0 ? &result : NULL);
    return reply_with(call, reply, room, answer, NO_SEAT);
}
