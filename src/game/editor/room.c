#include "game/editor/room.h"

#include "sim/course/piece.h"

#include <string.h>

float piece_length(const Piece *piece)
{
    return piece_kind(piece)->shape(piece).length;
}

static const float SPACING = 7, LANE = 3.5f, END_MARGIN = 8; // m

VehicleKind vehicle_after(const Level *level, int piece)
{
    VehicleKind vehicle = (VehicleKind)level->vehicle;
    for (const Piece *each = level->pieces; each <= level->pieces + piece; each++) {
        float last = -1;
        for (int i = 0; i < each->item_count; i++) {
            const Item *item = &each->items[i];
            if (strcmp(item->type->name, "relay") != 0 || item->at < last) continue;
            last = item->at;
            vehicle = (VehicleKind) * (const int32_t *)((const char *)item->values +
                                                        field_named(item->type->fields, "vehicle")->offset);
        }
    }
    return vehicle;
}

static bool is_clear(const Level *level, Selection spot)
{
    const Piece *piece = &level->pieces[spot.piece];
    if (spot.piece == level->piece_count - 1 && spot.at > piece_length(piece) - END_MARGIN) return false;
    if (spot.piece == 0 && spot.at < END_MARGIN) return false;
    for (int i = 0; i < piece->item_count; i++) {
        const Item *item = &piece->items[i];
        // Some kinds stand in the middle whatever the spot, so a lane is taken from there too.
        bool shares_lane = fabsf(item->side - spot.side) < LANE - 0.1f || spot.side == 0;
        if (shares_lane && fabsf(item->at - spot.at) < SPACING - 0.1f) return false;
    }
    return true;
}

static bool find_on_piece(const Level *level, Selection *spot)
{
    float end = piece_length(&level->pieces[spot->piece]) - 2;
    while (spot->at <= end) {
        if (is_clear(level, *spot)) return true;
        spot->at += SPACING / 2;
    }
    return false;
}

bool find_room(const Level *level, Selection *selection)
{
    const float lanes[] = {selection->side, LANE, -LANE};
    for (int lane = 0; lane < COUNT_OF(lanes); lane++) {
        // On from the spot, then from the start of its piece, and then round the track.
        for (int turn = -1; turn < level->piece_count; turn++) {
            Selection spot = {(selection->piece + max_int(turn, 0)) % level->piece_count, selection->item,
                              .at = turn < 0 ? selection->at : SPACING / 2, .side = lanes[lane]};
            bool is_void = turn > 0 && strcmp(level->pieces[spot.piece].type->name, "gap") == 0;
            if (is_void || !find_on_piece(level, &spot)) continue;
            *selection = spot;
            return true;
        }
    }
    return false;
}
