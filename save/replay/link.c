#include "save/replay/link.h"

#include "base/encoding.h"
#include "save/codec/coder.h"
#include "save/codec/packing.h"
#include "save/replay/code.h"

// A challenge code's parts are a packed head, the inputs and the path.

// clang-format off
/// Teaches the packer what a head looks like. Every byte is part of the format: a change needs a new prefix.
#define PRIMER \
    JSON_TEXT({"format":1,"name":"","vehicle":"bike","track":[{"piece":"straight","length":60,"width":10,) \
    JSON_TEXT("terrain":"asphalt","items":[{"item":"checkpoint","at":25,"side":-8}]},{"piece":"curve",) \
    JSON_TEXT("angle":45,"radius":40},{"piece":"ramp","length":12,"rise":3},{"piece":"gap"}]}) \
    JSON_TEXT({"format":1,"sim":1,"content":"0123456789abcdef",) "\n" JSON_TEXT("title":"",) "\n" \
    JSON_TEXT("level":"01",) "\n" JSON_TEXT("rider":"player",) "\n" \
    JSON_TEXT("result":{"finished":true,"ticks":1800,"score":12500,"faults":0,"coins":24,) \
    JSON_TEXT("peakBullets":370,"hash":"fedcba9876543210"},) "\n" JSON_TEXT("seal":"02468ace13579bdf",) "\n" \
    JSON_TEXT("tricks":[{"tick":312,"name":"backflip","count":1},{"tick":548,"name":"air","count":76},) \
    JSON_TEXT({"tick":790,"name":"wheelie","count":93},{"tick":1065,"name":"frontflip","count":2},) \
    JSON_TEXT({"tick":1427,"name":"drift","count":58}],) "\n" JSON_TEXT("crashes":[],) "\n" \
    JSON_TEXT("checkpoints":[604,1239],) "\n" JSON_TEXT("coarse":true)
// clang-format on

static Path coarse_path(Arena *arena, const Replay *replay)
{
    if (replay->path.coarse) return replay->path;
    int count = path_count(replay->result.ticks, true);
    PackedPose *poses = ARENA_NEW(arena, PackedPose, count);
    for (int i = 0; i < count; i++)
        poses[i] =
            pose_coarsen(replay->path.poses[min_int(i * COARSE_POSE_TICKS / POSE_TICKS, replay->path.count - 1)]);
    return (Path){poses, count, true};
}

Text link_write(Arena *arena, const Replay *replay)
{
    Replay coarse = *replay;
    coarse.path = coarse_path(arena, replay);
    JsonWriter head = json_writer(arena);
    replay_write_head(&head, &coarse);
    Text code = {.arena = arena};
    if (head.text.size >= LINK_MAX_TEXT) return code;
    text_print(&code, CHALLENGE_PREFIX);
    prose_pack(&code, PRIMER, head.text.data);
    text_print(&code, ".");
    inputs_pack(&code, coarse.inputs, coarse.result.ticks);
    text_print(&code, ".");
    path_pack(&code, coarse.path);
    code_finish(&code, CODE_CHALLENGE, false);
    return code;
}

static bool holds_a_code(const char *text)
{
    return code_kind(text) != CODE_NONE;
}

const char *link_in_file(Arena *arena, const char *bytes, size_t size)
{
    return encoding_text_if(arena, bytes, size, holds_a_code);
}

const Replay *link_read(Arena *arena, const char *file, const char *text, Error *error)
{
    Code code;
    if (!code_read(arena, file, text, CODE_CHALLENGE, &code, error)) return NULL;
    Text json = prose_unpack(arena, PRIMER, code.parts[0], LINK_MAX_TEXT);
    if (json.size >= LINK_MAX_TEXT) {
        error_at(error, file, (Place){1, 1}, ERROR_LARGE_CHALLENGE, LINK_MAX_TEXT / 1024);
        return NULL;
    }
    JsonWriter tail = json_writer(arena);
    json_put_ints(&tail, "hashes", NULL, 0);
    json_put_string(&tail, "inputs", code.parts[1]);
    json_put_string(&tail, "path", code.parts[2]);
    text_print(&json, ",%s}", tail.text.data);
    return replay_read(arena, file, json.data, json.size, error);
}
