#include "content/fields.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Quoted key_quoted(const char *key)
{
    Quoted quoted;
    snprintf(quoted.text, sizeof quoted.text, "\"%s\"", key);
    return quoted;
}

bool reader_expect(Reader *reader, const Json *value, JsonType type, const char *what)
{
    return value->type == type ||
           READER_FAIL(reader, value, ERROR_WRONG_TYPE, what, json_type_name(type), json_type_name(value->type));
}

bool reader_expect_format(Reader *reader, const Json *root, int newest)
{
    const Field field = {.name = "format", .type = FIELD_INT, .min = 1, .max = INT32_MAX, .required = true};
    int32_t format = 0;
    if (!field_read(reader, root, TERM_THE_FILE, &field, &format)) return false;
    return format <= newest || READER_FAIL(reader, json_member(root, "format"), ERROR_NEWER_FORMAT, format, newest);
}

static bool expect_for(Reader *reader, const Json *value, JsonType type, const Field *field)
{
    return value->type == type || reader_expect(reader, value, type, key_quoted(field->name).text);
}

static bool check_number(Reader *reader, const Json *value, const Field *field)
{
    if (!expect_for(reader, value, JSON_NUMBER, field)) return false;
    if (field->type == FIELD_INT && value->number != floor(value->number))
        return READER_FAIL(reader, value, ERROR_NOT_WHOLE, field->name, value->number);
    if (value->number >= field->min && value->number <= field->max) return true;
    char unit[NAME_SIZE] = "";
    if (field->unit) snprintf(unit, sizeof unit, " %s", field->unit);
    return READER_FAIL(reader, value, ERROR_OUT_OF_RANGE, field->name, value->number, field->min, field->max, unit);
}

/// Adding zero turns -0 into 0, so that both spellings give the same bits.
static float to_float(double number)
{
    return (float)number + 0.0f;
}

static bool fail_on_name(Reader *reader, const Json *value, const Field *field, const NameAdvice *advice)
{
    return READER_FAIL(reader, value, ERROR_UNKNOWN_NAME, field->name, value->string,
                       name_advice_error(advice, reader->error));
}

static bool read_choice(Reader *reader, const Json *value, const Field *field, int32_t *index)
{
    for (*index = 0; field->choices[*index]; ++*index) {
        if (name_equals(field->choices[*index], value->string)) return true;
    }
    NameAdvice advice = {.wrong = value->string};
    for (int i = 0; field->choices[i]; i++) name_advice_add(&advice, field->choices[i]);
    *index = 0;
    return fail_on_name(reader, value, field, &advice);
}

static bool read_asset_name(Reader *reader, const Json *value, const Field *field, char *name)
{
    AssetList assets = reader->assets;
    for (int i = 0; i < assets.count; i++) {
        if (asset_name_in(&assets.files[i], field->folder, name) && name_equals(name, value->string)) return true;
    }
    // On the page, a file that is not fetched yet may bear only the name of its folder.
    const Asset *unnamed = asset_find(assets, field->folder);
    if (unnamed && !asset_expect_fetched(unnamed, reader->error)) return false;
    NameAdvice advice = {.wrong = value->string};
    for (int i = 0; i < assets.count; i++) {
        if (asset_name_in(&assets.files[i], field->folder, name)) name_advice_add(&advice, name);
    }
    return fail_on_name(reader, value, field, &advice);
}

Vec3 field_colour(uint32_t rgb)
{
    return vec((float)(rgb >> 16) / 255, (float)(rgb >> 8 & 255) / 255, (float)(rgb & 255) / 255);
}

static bool read_string(Reader *reader, const Json *value, const Field *field, void *slot)
{
    if (!expect_for(reader, value, JSON_STRING, field)) return false;
    if (field->type == FIELD_CHOICE) return read_choice(reader, value, field, slot);
    if (field->type == FIELD_ASSET) return read_asset_name(reader, value, field, slot);
    if (field->type == FIELD_COLOUR) {
        if (value->count != 7 || value->string[0] != '#' || strspn(value->string + 1, "0123456789abcdefABCDEF") != 6)
            return READER_FAIL(reader, value, ERROR_NOT_A_COLOUR, field->name);
        *(Vec3 *)slot = field_colour((uint32_t)strtoul(value->string + 1, NULL, 16));
        return true;
    }
    if (value->count >= TEXT_SIZE)
        return READER_FAIL(reader, value, ERROR_LONG_TEXT, key_quoted(field->name).text, value->count, TEXT_SIZE - 1);
    snprintf(slot, TEXT_SIZE, "%s", value->string);
    return true;
}

static bool read_vector(Reader *reader, const Json *value, const Field *field, Vec3 *vector)
{
    if (value->type != JSON_ARRAY || value->count != 3)
        return READER_FAIL(reader, value, ERROR_NOT_A_VECTOR, field->name);
    float *part = vector->raw;
    JSON_EACH (element, value) {
        if (!check_number(reader, element, field)) return false;
        *part++ = to_float(element->number);
    }
    return true;
}

bool field_read_value(Reader *reader, const Json *value, const Field *field, void *slot)
{
    switch (field->type) {
    case FIELD_FLOAT:
        if (!check_number(reader, value, field)) return false;
        *(float *)slot = to_float(value->number);
        return true;
    case FIELD_INT:
        if (!check_number(reader, value, field)) return false;
        *(int32_t *)slot = (int32_t)value->number;
        return true;
    case FIELD_FLAG:
        if ((value->type != JSON_BOOL && value->type != JSON_NUMBER) || (value->number != 0 && value->number != 1))
            return READER_FAIL(reader, value, ERROR_NOT_A_FLAG, field->name);
        *(Flag *)slot = value->number != 0;
        return true;
    case FIELD_VECTOR: return read_vector(reader, value, field, slot);
    case FIELD_NESTED: return true;
    default: return read_string(reader, value, field, slot);
    }
}

static void set_default(const Field *field, void *slot)
{
    float number = (float)field->fallback;
    switch (field->type) {
    case FIELD_FLOAT: *(float *)slot = number; break;
    case FIELD_INT:
    case FIELD_FLAG:
    case FIELD_CHOICE: *(int32_t *)slot = (int32_t)field->fallback; break;
    case FIELD_TEXT: *(char *)slot = '\0'; break;
    case FIELD_ASSET: snprintf(slot, NAME_SIZE, "%s", field->fallback_name ? field->fallback_name : ""); break;
    case FIELD_COLOUR: *(Vec3 *)slot = field_colour((uint32_t)field->fallback); break;
    case FIELD_VECTOR: *(Vec3 *)slot = vec(number, number, number); break;
    case FIELD_NESTED: break;
    }
}

const Field *field_named(const Field *fields, const char *name)
{
    for (const Field *field = fields; field && field->name; field++) {
        if (field->type != FIELD_NESTED && name_equals(field->name, name)) return field;
    }
    return NULL;
}

void fields_set_defaults(const Field *fields, void *target)
{
    for (const Field *field = fields; field && field->name; field++) set_default(field, (char *)target + field->offset);
}

static bool read_member(Reader *reader, const Json *object, const char *what, const Field *field, void *target)
{
    void *slot = (char *)target + field->offset;
    const Json *value = json_member(object, field->name);
    if (value) return field_read_value(reader, value, field, slot);
    if (field->required) return READER_FAIL(reader, object, ERROR_NEEDS_KEY, what, field->name);
    if (!field->inherited) set_default(field, slot);
    return true;
}

bool field_read(Reader *reader, const Json *object, const char *what, const Field *field, void *target)
{
    if (!reader_expect(reader, object, JSON_OBJECT, what)) return false;
    if (!field->required || json_member(object, field->name)) return read_member(reader, object, what, field, target);
    // The other keys have not been checked yet, so one of them may be this one, misspelt.
    JSON_EACH (member, object) {
        NameAdvice advice = {.wrong = member->key};
        name_advice_add(&advice, field->name);
        if (advice.nearest[0])
            return error_at(reader->error, reader->file, member->key_place, ERROR_MISSPELT_KEY, member->key,
                            field->name, what);
    }
    return read_member(reader, object, what, field, target);
}

bool reader_read_bits(Reader *reader, const Json *list, const char *key, const char *const *names, uint32_t *bits)
{
    const Field field = {.name = key, .type = FIELD_CHOICE, .choices = names};
    if (!expect_for(reader, list, JSON_ARRAY, &field)) return false;
    *bits = 0;
    JSON_EACH (element, list) {
        int32_t bit = 0;
        if (element->type != JSON_STRING)
            return READER_FAIL(reader, element, ERROR_WRONG_ENTRY, key, json_type_name(element->type));
        if (!read_choice(reader, element, &field, &bit)) return false;
        *bits |= 1u << bit;
    }
    return true;
}

bool reader_expect_once(Reader *reader, const Json *object, const Json *member)
{
    const Json *first = json_member(object, member->key);
    return first == member || error_at(reader->error, reader->file, member->key_place, ERROR_KEY_TWICE, member->key,
                                       first->key_place.line);
}

static bool check_key(Reader *reader, const Json *member, const char *what, const Binding *bindings, int count)
{
    for (int i = 0; i < count; i++) {
        for (const Field *field = bindings[i].fields; field && field->name; field++) {
            if (name_equals(field->name, member->key)) return true;
        }
    }
    NameAdvice advice = {.wrong = member->key};
    for (int i = 0; i < count; i++) {
        for (const Field *field = bindings[i].fields; field && field->name; field++)
            name_advice_add(&advice, field->name);
    }
    return error_at(reader->error, reader->file, member->key_place, ERROR_UNKNOWN_KEY, member->key, what,
                    name_advice_error(&advice, reader->error));
}

bool fields_read_all(Reader *reader, const Json *object, const char *what, const Binding *bindings, int count)
{
    if (!reader_expect(reader, object, JSON_OBJECT, what)) return false;
    JSON_EACH (member, object) {
        if (!reader_expect_once(reader, object, member) || !check_key(reader, member, what, bindings, count))
            return false;
    }
    for (int i = 0; i < count; i++) {
        for (const Field *field = bindings[i].fields; field && field->name; field++) {
            if (!read_member(reader, object, what, field, bindings[i].target)) return false;
        }
    }
    return true;
}

bool fields_read(Reader *reader, const Json *object, const char *what, const Field *fields, void *target)
{
    return fields_read_all(reader, object, what, &(Binding){fields, target}, 1);
}

Hash fields_hash(Hash hash, const Field *fields, const void *source)
{
    for (const Field *field = fields; field && field->name; field++) {
        const void *slot = (const char *)source + field->offset;
        if (field->cosmetic || field->type == FIELD_NESTED) continue;
        if (field->added && *(const int32_t *)slot == (int32_t)field->fallback) continue;
        if (field->type == FIELD_TEXT || field->type == FIELD_ASSET)
            hash = hash_string(hash, slot);
        else if (field->type == FIELD_CHOICE) // by name, so that adding a choice changes no hash
            hash = hash_string(hash, field->choices[*(const int32_t *)slot]);
        else
            hash =
                hash_bytes(hash, slot, field->type == FIELD_COLOUR || field->type == FIELD_VECTOR ? sizeof(Vec3) : 4);
    }
    return hash;
}

void field_write(JsonWriter *json, const char *key, const Field *field, const void *source)
{
    const void *slot = (const char *)source + field->offset;
    const float *parts = slot;
    switch (field->type) {
    case FIELD_FLOAT: json_put_float(json, key, parts[0]); break;
    case FIELD_INT: json_put_int(json, key, *(const int32_t *)slot); break;
    case FIELD_FLAG: json_put_flag(json, key, *(const Flag *)slot); break;
    case FIELD_CHOICE: json_put_string(json, key, field->choices[*(const int32_t *)slot]); break;
    case FIELD_TEXT:
    case FIELD_ASSET: json_put_string(json, key, slot); break;
    case FIELD_COLOUR:
        json_put_printed(json, key, "#%02x%02x%02x", (unsigned)roundf(parts[0] * 255), (unsigned)roundf(parts[1] * 255),
                         (unsigned)roundf(parts[2] * 255));
        break;
    case FIELD_VECTOR:
        json_begin_list(json, key);
        for (int i = 0; i < 3; i++) json_put_float(json, NULL, parts[i]);
        json_end_list(json);
        break;
    case FIELD_NESTED: break;
    }
}

void fields_write(JsonWriter *json, const Field *fields, const void *source)
{
    for (const Field *field = fields; field->name; field++) field_write(json, field->name, field, source);
}

void field_describe(JsonWriter *json, const Field *field, const char *type, const void *source, AssetList assets)
{
    json_put_string(json, "name", field->name);
    json_put_string(json, "type", type);
    json_put_number(json, "min", field->min);
    json_put_number(json, "max", field->type == FIELD_TEXT ? TEXT_SIZE - 1 : field->max);
    json_put_string(json, "unit", field->unit ? field->unit : "");
    json_begin_list(json, "choices");
    for (int i = 0; field->choices && field->choices[i]; i++) json_put_string(json, NULL, field->choices[i]);
    char name[NAME_SIZE];
    for (int i = 0; field->folder && i < assets.count; i++) {
        if (asset_name_in(&assets.files[i], field->folder, name)) json_put_string(json, NULL, name);
    }
    json_end_list(json);
    field_write(json, "value", field, source);
}
