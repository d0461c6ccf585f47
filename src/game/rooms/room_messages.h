#pragma once

// What players say to a room, and what it shows them. docs/rooms.md lists both.

#include "game/rooms/room.h"

/// Does what the player in this seat asks, if they may. The text may be anything.
RoomAnswer room_hear(Room *room, int seat, const char *text, size_t size);

/// All that the players see of a room. It is the same for each of them.
void room_write(JsonWriter *json, const char *key, const Room *room);
