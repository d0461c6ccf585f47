// Times an edit on a track and on one a tenth as long, and measures the codes of tracks of 50 pieces.

#include "game/editor/editor.h"
#include "base/random.h"
#include "cli/cli.h"
#include "game/editor/level_text.h"
#include "game/editor/track_code.h"

#include <string.h>

enum { ROUNDS = 12, CODE_PIECES = 50 };

// clang-format off
#define TRACK JSON_TEXT({"format": 1, "sim": 2, "name": "A varied track", "vehicle": "bike", "track": [%s]})
#define SLOPE JSON_TEXT({"piece": "%s", "length": %d, "rise": %d,)
#define LOOP JSON_TEXT({"piece": "loop", "radius": %d,)
#define CURVE JSON_TEXT({"piece": "curve", "angle": %d, "radius": %d, "bank": %d,)
#define ITEMS JSON_TEXT("items": [{"item": "%s", "at": %d, "side": %d}])
// clang-format on

/// A winding track in which no two pieces are alike, with an item on every other one.
static Asset varied_track(Arena *arena, int count)
{
    static const char *const items[] = {"coin", "turret", "boost", "crate"};
    Random random = {1};
    Text pieces = {.arena = arena}, text = pieces;
    for (int i = 0; i < count; i++) {
        int size = 12 + random_below(&random, 40);
        int other = random_below(&random, 9) - 4;
        if (i % 10 == 3)
            text_print(&pieces, SLOPE, "ramp", 10 + size / 4, 2 + other / 3);
        else if (i % 10 == 4)
            text_print(&pieces, SLOPE, "gap", size / 2 + 5, other / 2 - 2);
        else if (i % 10 == 8)
            text_print(&pieces, LOOP, 9 + other / 2);
        else if (i % 10 == 1 || i % 10 == 6)
            text_print(&pieces, CURVE, 20 * other + (other < 0 ? -10 : 30), 25 + size / 2,
                       5 * random_below(&random, 5));
        else
            text_print(&pieces, SLOPE, "straight", size, other / 2);
        if (i % 2 == 0) {
            int at = random_below(&random, 11);
            text_print(&pieces, ITEMS, items[random_below(&random, COUNT_OF(items))], at, other);
        }
        text_print(&pieces, "},");
    }
    text_print(&text, TRACK, pieces.data);
    return (Asset){"varied.json", text.data, text.size};
}

/// CPU milliseconds for the least disturbed of some edits to the first piece, which moves all the others.
static double edit_ms(Editor *editor, Error *error)
{
    double best = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        Json length = {.type = JSON_NUMBER, .number = 60 + round};
        double start = cli_cpu_seconds();
        if (!editor_apply(editor, &(Edit){.kind = EDIT_SET, .name = "length", .value = &length}, error)) return 0;
        best = fmin(best, (cli_cpu_seconds() - start) * 1000);
    }
    return best;
}

static double code_length(Call *call, Asset level)
{
    const char *code = track_code_write(call->arena, (SharedTrack){level, NULL}, &call->error);
    return code ? (double)strlen(code) : (double)INFINITY;
}

/// The campaign's pieces, with all their items, laid end to end and cut into tracks of CODE_PIECES.
static bool campaign_codes(Call *call, const Library *library, double *mean, double *longest, double *items)
{
    Level cut = {.name = "Campaign pieces", .pieces = ARENA_NEW(call->arena, Piece, CODE_PIECES)};
    int cuts = 0;
    for (const Asset *file = built_in_assets; file < built_in_assets + built_in_asset_count; file++) {
        char name[NAME_SIZE];
        Level level;
        if (!asset_name_in(file, "levels", name) || mode_of(name)->kind != MODE_CAMPAIGN) continue;
        if (!level_parse(call->arena, library, file, &level, &call->error)) return false;
        for (int i = 0; i < level.piece_count; i++) {
            cut.pieces[cut.piece_count++] = level.pieces[i];
            if (cut.piece_count < CODE_PIECES) continue;
            Text text = level_write(call->arena, &cut);
            double length = code_length(call, (Asset){name, text.data, text.size});
            *mean += length;
            *longest = fmax(*longest, length);
            while (cut.piece_count > 0) *items += cut.pieces[--cut.piece_count].item_count;
            cuts++;
        }
    }
    *mean /= max_int(cuts, 1);
    *items /= max_int(cuts, 1);
    return true;
}

static bool run(Call *call, int count, Figure figures[MAX_FIGURES])
{
    const int sizes[] = {max_int(count / 10, 1), count, CODE_PIECES};
    double ms[COUNT_OF(sizes)], code = 0, mean = 0, longest = 0, items = 0;
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        Asset file = varied_track(call->arena, sizes[i]);
        Editor *editor = editor_open(&file, &call->error);
        ms[i] = editor ? edit_ms(editor, &call->error) : 0;
        if (editor) code = code_length(call, editor->file);
        editor_close(editor);
        if (ms[i] == 0) return false;
    }
    const Library *library = library_load(call->arena, call->assets, &call->error);
    if (!library || !campaign_codes(call, library, &mean, &longest, &items)) return false;
    const Figure results[] = {
        {"editMs", ms[1]},          {"tenthEditMs", ms[0]},           {"growth", ms[1] / ms[0]}, {"codeLength", code},
        {"campaignCodeMean", mean}, {"campaignCodeLongest", longest}, {"campaignItems", items},
    };
    for (int i = 0; i < COUNT_OF(results); i++) figures[i] = results[i];
    return true;
}

const Bench editor_bench = {
    .name = "editor",
    .help = "an edit on a track of this many pieces and on one a tenth as long; the length of track codes",
    .usual_count = 500,
    .max_count = 500,
    .run = run,
};
