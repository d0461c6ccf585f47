#include "cli/board/board.h"
#include "game/career/outdated.h"
#include "save/replay/link.h"
#include "server/admission.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct {
    const Json *verdict; // its key is the file's hash
    int arrival;
} Known;

/// What earlier runs of the command found: {"build": HASH, "files": {HASH OF A RUN: [REFUSAL, VEHICLES, CAUGHT]}},
/// with the runs in the order of their arrival.
typedef struct {
    Known *files; // by hash
    int count;
    bool holds; // its verdicts are this build's
} Memory;

static Hash build_hash(void)
{
    Hash hash = hash_word(HASH_START, SIM_VERSION);
    for (int i = 0; i < built_in_asset_count; i++)
        hash = hash_bytes(hash, built_in_assets[i].text, built_in_assets[i].size);
    return hash;
}

static const char *printed(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
static const char *printed(Arena *arena, const char *format, ...)
{
    Text text = {.arena = arena};
    va_list values;
    va_start(values, format);
    text_print_list(&text, format, values);
    va_end(values);
    return text.data ? text.data : "";
}

static const char *hex(Arena *arena, Hash hash)
{
    return printed(arena, "%016" PRIx64, hash);
}

static int by_key(const void *a, const void *b)
{
    return strcmp(((const Known *)a)->verdict->key, ((const Known *)b)->verdict->key);
}

/// A memory that is missing or damaged costs only time.
static Memory recall(Arena *arena, const char *path)
{
    Call quiet = {.arena = arena};
    Asset file;
    const Json *root =
        cli_read_file(&quiet, path, &file) ? json_parse(arena, path, file.text, file.size, &quiet.error) : NULL;
    const Json *build = root ? json_member(root, "build") : NULL, *files = root ? json_member(root, "files") : NULL;
    if (!build || build->type != JSON_STRING || !files || files->type != JSON_OBJECT) return (Memory){0};
    Memory memory = {.holds = strcmp(build->string, hex(arena, build_hash())) == 0};
    JSON_EACH (verdict, files) {
        Known known = {verdict, memory.count + 1};
        *ARENA_PUSH(arena, memory.files, memory.count) = known;
    }
    if (memory.count > 0) qsort(memory.files, (size_t)memory.count, sizeof(Known), by_key);
    return memory;
}

/// Sets the entry's arrival if it is known, and returns its verdict if that still holds.
static const Json *look_up(Memory memory, const char *key, BoardEntry *entry)
{
    Known wanted = {.verdict = &(Json){.key = key}};
    const Known *known =
        memory.count ? bsearch(&wanted, memory.files, (size_t)memory.count, sizeof wanted, by_key) : NULL;
    if (!known) return NULL;
    entry->arrival = known->arrival;
    const Json *verdict = known->verdict;
    bool is_sound = verdict->type == JSON_ARRAY && verdict->count == 3 && verdict->first->type == JSON_STRING &&
                    verdict->first->next->type == JSON_STRING && verdict->first->next->next->type == JSON_NUMBER;
    return memory.holds && is_sound ? verdict : NULL;
}

static void verify(Arena *arena, const Asset *file, BoardEntry *entry)
{
    Verification *verification = verify_start(file->path, file->text, file->size, (AssetList){0});
    verify_work(verification, NO_DEADLINE);
    entry->refusal = admission_judge(arena, verification).cause;
    if (entry->refusal == NULL) entry->vehicles = admission_vehicles(arena, verification);
    entry->result.caught = entry->refusal == NULL && verify_result(verification)->caught;
    verify_free(verification);
}

/// Equal for a run and its copies. A trivial run is a copy only of one under the same name.
static Hash inputs_key(Arena *arena, const Replay *replay, const BoardEntry *entry)
{
    Hash key = hash_word(entry->course, admission_inputs_key(replay));
    if (!admission_is_trivial(replay)) return key;
    return hash_string(hash_string(key, entry->vehicles),
                       entry->name[0] ? entry->name : board_entry_source(arena, entry));
}

static void describe(Arena *arena, Arena *scratch, const Asset *file, BoardEntry *entry)
{
    Error error;
    const Replay *replay = replay_or_link_read(scratch, file->path, file->text, file->size, &error);
    const char *code = replay ? link_write(scratch, replay).data : NULL;
    if (!code) {
        entry->refusal = replay ? "it carries too much for a link" : admission_cause(arena, &error);
        return;
    }
    entry->code = printed(arena, "%s", code);
    entry->level = printed(arena, "%s", replay->setup.level);
    entry->title = printed(arena, "%s", replay->title);
    entry->name = printed(arena, "%s", replay->name);
    entry->course = replay_course_key(replay);
    entry->inputs = inputs_key(scratch, replay, entry);
    entry->sim = replay->sim;
    // Verifying has told how it ended, which a file of release 2 does not.
    Flag caught = entry->result.caught;
    entry->result = replay->result;
    entry->result.caught = caught;
}

static void read_run(Arena *arena, const Asset *run, Memory memory, Board *board, BoardEntry *entry)
{
    Arena scratch = {0};
    entry->text = hash_bytes(HASH_START, run->text, run->size);
    const Json *known = look_up(memory, hex(&scratch, entry->text), entry);
    if (known == NULL) {
        board->verified++;
        verify(arena, run, entry);
    } else {
        if (known->first->count > 0) entry->refusal = known->first->string;
        entry->vehicles = known->first->next->string;
        entry->result.caught = known->first->next->next->number != 0;
    }
    if (entry->refusal == NULL) describe(arena, &scratch, run, entry);
    arena_free(&scratch);
}

/// Adds an entry for each run in a file. Returns false if that would be too many.
static bool read_file(Call *call, const char *folder, Memory memory, Board *board, BoardEntry listed)
{
    Arena scratch = {0};
    Call reading = {.arena = &scratch};
    Asset file = {0};
    if (!listed.refusal && !cli_read_file(&reading, cli_join_path(&scratch, folder, listed.file), &file))
        listed.refusal = admission_cause(call->arena, &reading.error);
    AssetList runs = listed.refusal ? (AssetList){&file, 1} : board_split_file(&scratch, file);
    bool fits = board->count + runs.count <= BOARD_MOST_RUNS;
    for (int i = 0; fits && i < runs.count; i++) {
        BoardEntry *entry = &board->entries[board->count++];
        *entry = listed;
        entry->link = runs.count > 1 ? i + 1 : 0;
        if (!listed.refusal) read_run(call->arena, &runs.files[i], memory, board, entry);
    }
    arena_free(&scratch);
    return fits;
}

static void show_progress(int done, int count)
{
    enum { WIDTH = 30, STEPS = 10 };
    bool is_live = isatty(STDERR_FILENO);
    if (!is_live && (count < 2 * STEPS || done * STEPS / count == (done - 1) * STEPS / count)) return;
    char bar[WIDTH + 1] = {0};
    for (int i = 0; i < WIDTH; i++) bar[i] = i < done * WIDTH / count ? '#' : '-';
    fprintf(stderr, "%s[%s] %d/%d%s", is_live ? "\r" : "", bar, done, count, is_live && done < count ? "" : "\n");
}

static int compare(int64_t a, int64_t b)
{
    return (a > b) - (a < b);
}

static int by_source(const BoardEntry *a, const BoardEntry *b)
{
    int order = strcmp(a->file, b->file);
    return order ? order : compare(a->link, b->link);
}

static int by_arrival(const void *a, const void *b)
{
    const BoardEntry *first = a, *second = b;
    int order = compare(first->arrival, second->arrival);
    return order ? order : by_source(first, second);
}

static int by_table(const BoardEntry *a, const BoardEntry *b)
{
    int order = compare(mode_is_custom(a->level), mode_is_custom(b->level));
    if (!order) order = strcmp(a->level, b->level);
    if (!order) order = compare(b->sim, a->sim);
    if (!order) order = compare((int64_t)a->course, (int64_t)b->course);
    return order ? order : compare(a->vehicles[0] != '\0', b->vehicles[0] != '\0');
}

bool board_is_same_table(const BoardEntry *a, const BoardEntry *b)
{
    return by_table(a, b) == 0;
}

static int by_standing(const void *a, const void *b)
{
    const BoardEntry *first = a, *second = b;
    int order = compare(first->refusal != NULL, second->refusal != NULL);
    if (order || first->refusal) return order ? order : by_source(first, second);
    order = by_table(first, second);
    if (!order) order = result_compare(&first->result, &second->result);
    return order ? order : by_arrival(a, b);
}

static int by_inputs(const void *a, const void *b)
{
    int order = compare((int64_t)((const BoardEntry *)a)->inputs, (int64_t)((const BoardEntry *)b)->inputs);
    return order ? order : by_arrival(a, b);
}

static void refuse_copies(Arena *arena, Board *board)
{
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_inputs);
    const BoardEntry *original = NULL;
    for (BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++) {
        if (entry->refusal) continue;
        if (original && original->inputs == entry->inputs)
            entry->refusal =
                printed(arena, "a copy: it has the very inputs of %s", board_entry_source(arena, original));
        else
            original = entry;
    }
}

static int by_text(const void *a, const void *b)
{
    int order = compare((int64_t)((const BoardEntry *)a)->text, (int64_t)((const BoardEntry *)b)->text);
    return order ? order : by_arrival(a, b);
}

static bool remember(Call *call, const char *path, Board *board)
{
    // Of files with the same bytes, only the first to arrive is written down.
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_text);
    for (int i = board->count - 1; i > 0; i--)
        if (board->entries[i].text == board->entries[i - 1].text) board->entries[i].text = 0;
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_arrival);
    JsonWriter json = json_writer(call->arena);
    json_begin_object(&json, NULL);
    json_put_hash(&json, "build", build_hash());
    json_begin_object(&json, "files");
    for (const BoardEntry *entry = board->entries; entry < board->entries + board->count; entry++) {
        if (entry->text == 0) continue;
        json_begin_list(&json, hex(call->arena, entry->text));
        json_put_string(&json, NULL, entry->refusal ? entry->refusal : "");
        json_put_string(&json, NULL, entry->vehicles);
        json_put_int(&json, NULL, entry->result.caught);
        json_end_list(&json);
    }
    json_end_object(&json);
    json_end_object(&json);
    return cli_write_file(call, path, &json.text);
}

bool board_gather(Call *call, const char *folder, const char *site, Board *board)
{
    Board files;
    if (!board_list_files(call, folder, site, &files)) return false;
    *board = (Board){.entries = ARENA_NEW(call->arena, BoardEntry, BOARD_MOST_RUNS)};
    const char *memory_path = cli_join_path(call->arena, site, ".checked.json");
    Memory memory = recall(call->arena, memory_path);
    for (int i = 0; i < files.count; i++) {
        if (!read_file(call, folder, memory, board, files.entries[i]))
            return error_at(&call->error, folder, (Place){1, 1}, "it holds more than the %d runs allowed",
                            BOARD_MOST_RUNS);
        show_progress(i + 1, files.count);
    }
    if (!remember(call, memory_path, board)) return false;
    refuse_copies(call->arena, board);
    qsort(board->entries, (size_t)board->count, sizeof(BoardEntry), by_standing);
    while (board->standing < board->count && !board->entries[board->standing].refusal) board->standing++;
    return true;
}
