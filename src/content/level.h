#pragma once

#include "content/library.h"

enum { LEVEL_FORMAT = 1, LEVEL_MAX_PIECES = 5000, LEVEL_MAX_ITEMS = 20000, LEVEL_MAX_RIVALS = 10 };

typedef enum { WEATHER_DRY, WEATHER_RAIN, WEATHER_SNOW } Weather;
typedef enum { THEME_HARBOUR, THEME_CANYON, THEME_FOREST, THEME_PEAK, THEME_CITY, THEME_COUNT } Theme;
/// The light over a world.
typedef enum { HOUR_USUAL, HOUR_DAWN, HOUR_DUSK, HOUR_COUNT } Hour;
/// Bits: RAILS_BOTH is left and right together.
typedef enum { RAILS_NONE, RAILS_LEFT, RAILS_RIGHT, RAILS_BOTH } Rails;
/// How a piece's deck is drawn, whatever its terrain.
typedef enum { DECK_USUAL, DECK_PLANKS, DECK_ICE, DECK_STEEL } DeckLook;

/// How one kind of piece or item is written. The simulation defines the kinds, each beside its behaviour.
typedef struct {
    const char *name;
    const Field *fields; // its own, as offsets into a struct of `size` bytes
    size_t size;
} PartType;

typedef struct {
    const PartType *const *pieces;
    int piece_count;
    const PartType *const *items;
    int item_count;
} LevelSchema;

typedef struct {
    const PartType *type;
    const void *values; // the kind's own struct
    Place place;
    float at;     // m along the piece
    float side;   // m to the right of the centre line
    float height; // m above the track
} Item;

typedef struct {
    const PartType *type;
    const void *values; // the kind's own struct
    Place place;
    float width; // m
    char terrain[NAME_SIZE];
    int32_t rails; // Rails
    int32_t look;  // DeckLook
    Flag deck;     // Without one it is only the main line, and structures give it a floor.
    Item *items;
    int item_count;
} Piece;

/// Times in ticks, or 0 where the level sets none.
typedef struct {
    int32_t bronze, silver, gold, author;
} Medals;

/// A run that a level stores.
typedef struct {
    int32_t ticks;      // 0 if the level has none
    const char *inputs; // packed as a replay's are
} AuthorRun;

typedef struct {
    const char *file; // for messages
    char name[TEXT_SIZE];
    int32_t sim;     // the version of the simulation that it is ridden on
    int32_t vehicle; // VehicleKind
    int32_t weather; // Weather
    int32_t scenery; // seeds the landscape
    int32_t theme;   // Theme, written "world"
    int32_t hour;    // Hour
    int32_t rivals;
    float sea, ground; // m below the start, or 0 for none
    Medals medals;
    AuthorRun author_run;
    AuthorRun secret_run; // takes the carrot
    AuthorRun uncut_run;  // takes no cut, and sets the medals below the author's
    int32_t author_seed;  // If it has no author_run, the expert bot rides with this seed in its place.
    int32_t target_score; // or 0
    Piece *pieces;
    int piece_count;
} Level;

/// How far below the start lies what a rider falls onto: the sea or the ground, whichever is higher. 0 for neither.
static inline float level_floor(const Level *level)
{
    return level->sea == 0 || (level->ground > 0 && level->ground < level->sea) ? level->ground : level->sea;
}

/// Indexed by Theme, and ended by NULL.
extern const char *const theme_names[];

/// The fields that every level, piece and item has.
extern const Field level_fields[], piece_fields[], item_fields[];

bool level_read(Reader *reader, const Json *root, const LevelSchema *schema, Level *level);
/// Reads a list of pieces alone.
bool level_read_track(Reader *reader, const Json *list, const LevelSchema *schema, Level *level);

/// The times that an author's time sets, in the campaign and in the editor. If the time of a `clean` ride with no
/// stunts is known, that ride earns silver, and not gold where stunts make enough of a difference.
Medals medals_for_author(int ticks, int clean);

void medals_write(JsonWriter *json, const char *key, const Medals *medals);

/// Mixes in everything in the level that the simulation depends on.
Hash level_hash(Hash hash, const Level *level);
