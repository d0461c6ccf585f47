#include "game/editor/json_packing.h"

#include "base/json_writer.h"
#include "save/codec/coder.h"

#include <inttypes.h>
#include <math.h>
#include <string.h>

// As in save/codec/coder.h, each function serves both directions: it is given what to write, or NULL when reading.
// Either way it adds the JSON to `text`, so that both ends meet the limits at the same place.

enum { MOST_WORDS = 1024, MOST_CONTEXTS = 8192, MOST_GUESSES = 16384, WORD_SIZE = 1024, BUCKETS = 512, PLACES = 6 };
enum { MOST_TRIES = 8 << 20 }; // of guesses, in all: it bounds the time that unpacking takes
#define MILLIONTHS 1000000
#define LARGEST_NUMBER 4e9

/// Words stand for pieces of JSON text, but for these two.
#define NUMBER_WORD "#"
#define END_WORD ""

/// A word that has been seen in a context.
typedef struct Guess {
    const char *word;
    Odds odds; // that it is the one, when none before it in the list is
    struct Guess *next;
} Guess;

/// What has been seen in one kind of place, such as after "length" in a ramp.
typedef struct Context {
    Hash key;
    Guess *guesses;
    const char *last_kind; // of the objects in a list
    int64_t last, stride;  // of numbers, in millionths
    Odds repeats, strides, whole, round;
    NumberOdds *sizes;
    struct Context *next;
} Context;

typedef struct {
    Arena *arena;
    Coder coder;
    Text text;
    bool overflowed;
    Context *buckets[BUCKETS];
    int context_count, guess_count, word_count, tries;
    const char *words[MOST_WORDS];
    Odds known, letters[1 << 8], places[1 << 3];
} Packer;

static Context *context_of(Packer *packer, const char *role, const char *first, const char *second)
{
    Hash key = hash_string(hash_string(hash_string(HASH_START, role), first), second);
    Context **link = &packer->buckets[key % BUCKETS];
    while (*link && (*link)->key != key) link = &(*link)->next;
    if (*link) return *link;
    packer->overflowed |= ++packer->context_count > MOST_CONTEXTS;
    *link = ARENA_NEW(packer->arena, Context, 1);
    (*link)->key = key;
    return *link;
}

static const char *spell_word(Packer *packer, const char *word)
{
    char letters[WORD_SIZE];
    for (size_t i = 0; i < WORD_SIZE && packer->word_count < MOST_WORDS; i++) {
        letters[i] = (char)code_symbol(&packer->coder, packer->letters, 8, word ? (unsigned char)word[i] : 0);
        if (letters[i] == '\0') return packer->words[packer->word_count++] = arena_copy(packer->arena, letters, i);
    }
    packer->overflowed = true;
    return END_WORD;
}

/// A word that is new to its context: by its place among all the words so far, or else spelt out.
static const char *code_surprise(Packer *packer, const char *word)
{
    int index = 0, low = 0, high = packer->word_count;
    while (word && index < high && strcmp(packer->words[index], word) != 0) index++;
    if (high == 0 || !code_bit(&packer->coder, &packer->known, index < high)) return spell_word(packer, word);
    while (high - low > 1) {
        int middle = (low + high) / 2;
        if (code_with_chance(&packer->coder, CHANCE_ONE / 2, index >= middle))
            low = middle;
        else
            high = middle;
    }
    return packer->words[low];
}

static const char *code_word(Packer *packer, Context *context, const char *word)
{
    Guess **link = &context->guesses;
    for (; *link; link = &(*link)->next) {
        packer->overflowed |= ++packer->tries > MOST_TRIES;
        if (code_bit(&packer->coder, &(*link)->odds, word && strcmp((*link)->word, word) == 0)) return (*link)->word;
    }
    packer->overflowed |= ++packer->guess_count > MOST_GUESSES;
    *link = ARENA_NEW(packer->arena, Guess, 1);
    return (*link)->word = code_surprise(packer, word);
}

/// A number written out, with as few decimal places as it needs. Multiples of five are cheaper.
static int64_t code_decimal(Packer *packer, Context *context, int64_t millionths)
{
    Coder *coder = &packer->coder;
    unsigned places = 0;
    for (int64_t unit = MILLIONTHS; millionths % unit != 0; unit /= 10) places++;
    places = code_bit(coder, &context->whole, places == 0) ? 0 : code_symbol(coder, packer->places, 3, places);
    int64_t unit = MILLIONTHS;
    for (unsigned i = 0; i < places && i < PLACES; i++) unit /= 10;
    bool round = code_bit(coder, &context->round, millionths % (5 * unit) == 0);
    if (round) unit *= 5;
    if (!context->sizes) context->sizes = ARENA_NEW(packer->arena, NumberOdds, 2);
    return unit * code_number(coder, &context->sizes[round], millionths / unit);
}

static void code_amount(Packer *packer, Context *own, Context *shared, int64_t millionths)
{
    if (code_bit(&packer->coder, &own->repeats, millionths == own->last))
        millionths = own->last;
    else if (code_bit(&packer->coder, &own->strides, millionths == own->last + own->stride))
        millionths = own->last + own->stride; // as in a row of coins
    else
        millionths = code_decimal(packer, shared, millionths);
    packer->overflowed |= fabs((double)millionths) > LARGEST_NUMBER * MILLIONTHS;
    own->stride = millionths - own->last;
    own->last = millionths;
    if (millionths % MILLIONTHS == 0)
        text_print(&packer->text, "%" PRId64, millionths / MILLIONTHS);
    else
        text_print(&packer->text, "%.15g", (double)millionths / MILLIONTHS);
}

/// Any other number is spelt out as a word.
static bool is_decimal(double number)
{
    return fabs(number) < (number == floor(number) ? LARGEST_NUMBER : LARGEST_NUMBER / MILLIONTHS) &&
           round(number * MILLIONTHS) / MILLIONTHS == number;
}

static const char *word_for(Packer *packer, const Json *value)
{
    if (packer->coder.out == NULL) return NULL;
    if (value == NULL) return END_WORD;
    if (value->type == JSON_OBJECT) return "{";
    if (value->type == JSON_ARRAY) return "[";
    if (value->type == JSON_NUMBER && is_decimal(value->number)) return NUMBER_WORD;
    return json_text(packer->arena, value).data;
}

/// Where a value stands: under a key, in an object of some kind.
typedef struct {
    const char *kind, *key;
    int depth;
} Slot;

static void code_rest(Packer *packer, Slot slot, const char *word, const Json *value);

/// An object's first value is taken for its kind, such as "ramp", and predicts its other keys and values.
static void code_members(Packer *packer, Slot slot, const Json *member)
{
    Context *siblings = context_of(packer, "list", slot.key, "");
    const char *kind = slot.key, *key = "";
    for (bool first = true; !packer->overflowed; first = false) {
        const char *given = packer->coder.out ? (member ? member->key : END_WORD) : NULL;
        key = code_word(packer, context_of(packer, "key", kind, key), given);
        if (key[0] == '\0') break;
        Text quoted = json_text(packer->arena, &(Json){.type = JSON_STRING, .string = key});
        text_print(&packer->text, "%s%s:", first ? "" : ",", quoted.data);
        const char *after = first && siblings->last_kind ? siblings->last_kind : kind;
        const char *word = code_word(packer, context_of(packer, "value", after, key), word_for(packer, member));
        code_rest(packer, (Slot){kind, key, slot.depth + 1}, word, member);
        if (first) kind = siblings->last_kind = word;
        if (member) member = member->next;
    }
    text_print(&packer->text, "}");
}

static void code_elements(Packer *packer, Slot slot, const Json *element)
{
    const Context *list = context_of(packer, "list", slot.key, "");
    for (bool first = true; !packer->overflowed; first = false) {
        const char *after = first || !list->last_kind ? "" : list->last_kind;
        const char *word = code_word(packer, context_of(packer, "more", slot.key, after), word_for(packer, element));
        if (word[0] == '\0') break;
        if (!first) text_print(&packer->text, ",");
        code_rest(packer, (Slot){slot.kind, slot.key, slot.depth + 1}, word, element);
        if (element) element = element->next;
    }
    text_print(&packer->text, "]");
}

/// What is left of a value once its word is known.
static void code_rest(Packer *packer, Slot slot, const char *word, const Json *value)
{
    packer->overflowed |= slot.depth > JSON_MAX_DEPTH || packer->text.size > PACKED_JSON_MAX_BYTES;
    if (strcmp(word, NUMBER_WORD) == 0) {
        code_amount(packer, context_of(packer, "number", slot.kind, slot.key), context_of(packer, "size", slot.key, ""),
                    value ? (int64_t)round(value->number * MILLIONTHS) : 0);
        return;
    }
    text_print(&packer->text, "%s", word);
    if (strcmp(word, "{") == 0) code_members(packer, slot, value ? value->first : NULL);
    if (strcmp(word, "[") == 0) code_elements(packer, slot, value ? value->first : NULL);
}

static void code_document(Packer *packer, Coder coder, const Json *value)
{
    packer->coder = coder;
    packer->text = (Text){.arena = packer->arena};
    const char *word = code_word(packer, context_of(packer, "root", "", ""), word_for(packer, value));
    code_rest(packer, (Slot){"", "", 0}, word, value);
}

static Packer *primed_packer(Arena *arena, const Json *primer)
{
    Packer *packer = ARENA_NEW(arena, Packer, 1);
    Text *unwanted = ARENA_NEW(arena, Text, 1);
    packer->arena = unwanted->arena = arena;
    code_document(packer, coder_writing(unwanted), primer);
    return packer;
}

bool json_pack(Text *out, const Json *primer, const Json *value)
{
    Arena scratch = {0};
    Packer *packer = primed_packer(&scratch, primer);
    code_document(packer, coder_writing(out), value);
    coder_finish(&packer->coder);
    bool fits = !packer->overflowed;
    arena_free(&scratch);
    return fits;
}

Text json_unpack(Arena *arena, const Json *primer, const char *digits)
{
    Packer *packer = primed_packer(arena, primer);
    code_document(packer, coder_reading(digits), NULL);
    return packer->overflowed ? (Text){0} : packer->text;
}
