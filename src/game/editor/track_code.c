#include "game/editor/track_code.h"

#include "base/encoding.h"
#include "game/editor/json_packing.h"
#include "save/replay/code.h"
#include "save/replay/link.h"

#include <string.h>

// A track code's one part is the packed level. If it has a ghost, a hyphen and a challenge code follow.
#define CODE_PATH "code"
#define REFUSE(...) error_at(error, CODE_PATH, (Place){1, 1}, __VA_ARGS__)

// clang-format off
/// Teaches the packer what a level looks like. It is part of the format: a change needs a new prefix. A new piece, item
/// or field needs no change here.
static const char primer[] = JSON_TEXT(
    {"format":1,"name":"My track","vehicle":"bike","weather":"rain","world":"canyon","hour":"dusk","rivals":5,
    "medals":{"bronze":4500,"silver":3540,"gold":3000,"author":2719},"author_seed":8,"target_score":36000,"track":[
    {"piece":"straight","length":60,"items":[{"item":"coin","at":30},{"item":"coin","at":37},{"item":"coin","at":44},
    {"item":"turret","at":50,"side":-8,"pattern":"wall"}]},
    {"piece":"curve","angle":45,"radius":40,"bank":15,"rails":"both","items":[{"item":"coin","at":10,"side":3},
    {"item":"coin","at":20,"side":3},{"item":"coin","at":30,"side":3}]},
    {"piece":"straight","length":46,"rails":"both","items":[{"item":"checkpoint","at":4},
    {"item":"turret","at":28,"side":8,"pattern":"curtain"}]},
    {"piece":"ramp","length":12,"rise":2,"items":[{"item":"gate","at":12,"radius":4}]},
    {"piece":"gap","length":16,"rise":-2},{"piece":"ramp","length":24,"rise":-3},
    {"piece":"straight","length":50,"rise":6,"width":12,"terrain":"sand","items":[{"item":"checkpoint","at":6},
    {"item":"boost","at":20,"width":6},{"item":"hint","at":25,"about":"backflip"}]},
    {"piece":"loop","radius":9,"rails":"both"},{"piece":"straight","length":30},
    {"piece":"curve","angle":-90,"radius":55,"rise":-4,"bank":20,"rails":"both"},
    {"piece":"curve","angle":60,"radius":70,"rails":"both"},{"piece":"straight","length":104,"terrain":"asphalt",
    "items":[{"item":"turret","at":58,"side":-8,"height":3,"pattern":"sniper"},{"item":"coin","at":70,"height":2},
    {"item":"crate","at":80,"stack":3,"across":3,"pyramid":true},{"item":"relay","at":90,"vehicle":"car"}]},
    {"piece":"ramp","length":14,"rise":2.5},{"piece":"gap","length":22,"rise":-3},
    {"piece":"straight","length":40}],
    "words":["kart","runner","snow","forest","peak","city","dawn","left","right","grass","gravel","mud","ball",
    "barrel","block","boss","cone","drone","hazard","kicker","pad","pickup","platform","region","respawn","seesaw",
    "switch","water","boulders","fireworks","fountain","helix","hoop","hurdles","mortar","pinwheel","potshot","river",
    "scythes","shuttles","slalom","swarm","sweep","tunnel","waves","windmill","ice","stop","steer","frontflip",
    "wheelie","dodge","graze","focus","drift","jump",{"tall":1,"trigger":1,"move":1,"seconds":1,"phase":1,"one_way":1,
    "material":1,"lift":1,"depth":1,"gives":1,"size":1,"range":1,"speed":1,"health":1,"on":1,"off":1,"channel":1}]});
// clang-format on

static const Json *parse_primer(Arena *arena)
{
    Error ignored;
    return json_parse(arena, "primer", primer, strlen(primer), &ignored);
}

const char *track_code_write(Arena *arena, SharedTrack track, Error *error)
{
    const Json *level = json_parse(arena, track.level.path, track.level.text, track.level.size, error);
    if (!level) return NULL;
    Text code = {.arena = arena};
    text_print(&code, TRACK_PREFIX);
    if (!json_pack(&code, parse_primer(arena), level)) {
        REFUSE(ERROR_LARGE_TRACK);
        return NULL;
    }
    code_finish(&code, CODE_TRACK, track.ghost != NULL);
    if (!track.ghost) return code.data;

    // The run need not carry the level a second time.
    Replay ghost = *track.ghost;
    ghost.setup = (Setup){.custom = {CUSTOM_LEVEL_PATH, "{}", 2}, .loadout = ghost.setup.loadout};
    text_print(&code, "-%s", link_write(arena, &ghost).data);
    return code.data;
}

static bool track_code_is_in(const char *text)
{
    return code_kind(text) == CODE_TRACK;
}

const char *track_code_in_file(Arena *arena, const Asset *file)
{
    return encoding_text_if(arena, file->text, file->size, track_code_is_in);
}

static bool read_ghost(Arena *arena, const char *text, SharedTrack *track, Error *error)
{
    const Replay *run = link_read(arena, CODE_PATH, text, error);
    if (!run) return false;
    Replay *ghost = replay_copy(arena, run);
    ghost->setup.custom = track->level;
    track->ghost = ghost;
    return true;
}

bool track_code_read(Arena *arena, const char *text, SharedTrack *track, Error *error)
{
    Code code;
    if (!code_read(arena, CODE_PATH, text, CODE_TRACK, &code, error)) return false;
    Text level = json_unpack(arena, parse_primer(arena), code.parts[0]);
    if (!level.data) return REFUSE(ERROR_LARGE_TRACK_CODE, PACKED_JSON_MAX_BYTES >> 20);
    *track = (SharedTrack){.level = {CODE_PATH, level.data, level.size}};
    return !code.has_ghost || read_ghost(arena, code.rest, track, error);
}
