#pragma once

// A file format is described once, as a table of fields. The table drives reading, range checks, defaults, writing,
// content hashes and sliders. Keys and names match in any letter case; an unknown or repeated key is an error.

#include "base/hash.h"
#include "base/json_writer.h"
#include "base/maths.h"
#include "content/assets.h"

typedef enum {
    FIELD_FLOAT,  // float
    FIELD_INT,    // int32_t
    FIELD_FLAG,   // Flag: true, false, 1 or 0
    FIELD_CHOICE, // int32_t: an index into `choices`
    FIELD_TEXT,   // char[TEXT_SIZE]
    FIELD_ASSET,  // char[NAME_SIZE]: the name of a file in `folder`
    FIELD_COLOUR, // Vec3 from 0 to 1, written "#rrggbb"
    FIELD_VECTOR, // Vec3, written [x, y, z]
    FIELD_NESTED, // a key that is allowed, and whose value the caller reads
} FieldType;

/// A table is an array of these that ends with `{0}`.
typedef struct {
    const char *name;
    FieldType type;
    size_t offset;
    double min, max;
    double fallback; // when the key is absent: the number, the choice's index, 0xRRGGBB, or each part of a vector
    const char *unit;
    const char *const *choices; // ends with NULL
    const char *folder;
    const char *fallback_name; // of a FIELD_ASSET; none leaves the name empty
    bool required;
    bool cosmetic;  // the simulation does not depend on it, so it stays out of content hashes
    bool added;     // It came after a release, so its fallback is not hashed. A float's must be 0.
    bool inherited; // when the key is absent, the target keeps the value that the caller put there
} Field;

/// `FIELD(Ramp, rise, FIELD_FLOAT, .min = -50, .max = 50, .unit = "m")` describes the key "rise".
#define FIELD(Struct, member, ...) FIELD_NAMED(#member, Struct, member, __VA_ARGS__)
#define FIELD_NAMED(key, Struct, member, ...) \
    { \
        .name = (key), .offset = offsetof(Struct, member), .type = __VA_ARGS__ \
    }
/// A float that may be left out.
#define FLOAT_FIELD(Struct, member, low, high, usual, units) \
    FIELD(Struct, member, FIELD_FLOAT, .min = (low), .max = (high), .fallback = (usual), .unit = (units))

/// The file being read.
typedef struct {
    const char *file;
    Arena *arena;
    Error *error;
    AssetList assets; // what a FIELD_ASSET may name
} Reader;

/// A table, and the struct that it fills.
typedef struct {
    const Field *fields; // may be NULL, for none
    void *target;
} Binding;

/// Reports a problem at a value's place, and returns false.
#define READER_FAIL(reader, json, ...) error_at((reader)->error, (reader)->file, (json)->place, __VA_ARGS__)

typedef struct {
    char text[NAME_SIZE + 2];
} Quoted;
/// A key in quotes, to pass as `what`.
Quoted key_quoted(const char *key);

/// Fails unless `value` has this type. `what` names it in the message: a term from base/wordings.h, or a quoted key.
bool reader_expect(Reader *reader, const Json *value, JsonType type, const char *what);

/// Fails if an earlier member of the object has this one's key.
bool reader_expect_once(Reader *reader, const Json *object, const Json *member);

/// Fails unless the file's "format" is a whole number from 1 to `newest`. Call it before reading any other key, so
/// that a newer file is reported as newer, and not as full of unknown keys. Tables list "format" as FIELD_NESTED.
bool reader_expect_format(Reader *reader, const Json *root, int newest);

/// Reads an object. `what` names it in messages.
bool fields_read(Reader *reader, const Json *object, const char *what, const Field *fields, void *target);
/// Reads an object whose keys are spread over several tables.
bool fields_read_all(Reader *reader, const Json *object, const char *what, const Binding *bindings, int count);
/// Reads one field, ignoring the object's other keys: for a key that decides which table comes next.
bool field_read(Reader *reader, const Json *object, const char *what, const Field *field, void *target);

/// Reads a value that has no key of its own, such as a list's element, into `slot` itself.
bool field_read_value(Reader *reader, const Json *value, const Field *field, void *slot);

/// Reads the list of names under `key` as a bit for each. `names` is in the order of the bits, and ends with NULL.
bool reader_read_bits(Reader *reader, const Json *list, const char *key, const char *const *names, uint32_t *bits);

/// 0xRRGGBB as a FIELD_COLOUR holds it.
Vec3 field_colour(uint32_t rgb);

/// NULL if the table has no such field, or if it is nested.
const Field *field_named(const Field *fields, const char *name);

void fields_set_defaults(const Field *fields, void *target);

/// Mixes in every value but the cosmetic ones.
Hash fields_hash(Hash hash, const Field *fields, const void *source);

void field_write(JsonWriter *json, const char *key, const Field *field, const void *source);
/// Writes all but the nested fields, as members of an object.
void fields_write(JsonWriter *json, const Field *fields, const void *source);
/// Writes, as members, what a control for the field needs: its name, `type`, range, unit, choices and value.
void field_describe(JsonWriter *json, const Field *field, const char *type, const void *source, AssetList assets);
