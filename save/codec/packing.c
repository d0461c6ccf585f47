#include "save/codec/packing.h"

#include "base/random.h"
#include "content/terrain.h"
#include "content/vehicles/vehicle_spec.h"
#include "save/codec/coder.h"

#include <string.h>

/// 0 for 0, 1 for 1, 2 for 2 and 3, and so on, up to `most`.
static int size_class(int64_t value, int most)
{
    int bits = 0;
    for (value = value < 0 ? -value : value; value > 0 && bits < most; value >>= 1) bits++;
    return bits;
}

// Inputs: whether a tick differs from the one before, and if so how. Keys put an axis at one of its stops.

enum { AXES = 3, HOLD_CLASSES = 8, BUTTON_BITS = 4 };
typedef enum { STOP_ZERO, STOP_HIGH, STOP_LOW, STOP_BETWEEN, STOP_COUNT } Stop;

typedef struct {
    Odds changed[STOP_COUNT][2]; // by its stop, and by whether another axis has changed
    Odds stop[STOP_COUNT][STOP_COUNT];
    NumberOdds step;
} AxisOdds;

typedef struct {
    Odds changed[HOLD_CLASSES];
    AxisOdds axes[AXES];
    Odds buttons[2][1 << BUTTON_BITS][1 << BUTTON_BITS];
} InputOdds;

static Stop stop_of(int value, int full)
{
    return value == 0 ? STOP_ZERO : value == full ? STOP_HIGH : value == -full ? STOP_LOW : STOP_BETWEEN;
}

static int code_axis(Coder *coder, AxisOdds *odds, bool *any_changed, int last, int value, int low, int full)
{
    Stop from = stop_of(last, full);
    if (!code_bit(coder, &odds->changed[from][*any_changed], value != last)) return last;
    *any_changed = true;
    int64_t next = 0;
    switch (code_symbol(coder, odds->stop[from], 2, stop_of(value, full))) {
    case STOP_ZERO: return 0;
    case STOP_HIGH: return full;
    case STOP_LOW: return low;
    default: next = last + code_number(coder, &odds->step, value - last);
    }
    return next < low ? low : next > full ? full : (int)next;
}

static Input code_change(Coder *coder, InputOdds *odds, Input last, Input input)
{
    bool any = false;
    input.steer = (int8_t)code_axis(coder, &odds->axes[0], &any, last.steer, input.steer, INT8_MIN + 1, STEER_FULL);
    input.throttle = (uint8_t)code_axis(coder, &odds->axes[1], &any, last.throttle, input.throttle, 0, PEDAL_FULL);
    input.brake = (uint8_t)code_axis(coder, &odds->axes[2], &any, last.brake, input.brake, 0, PEDAL_FULL);
    input.buttons = (uint8_t)code_symbol(coder, odds->buttons[any][last.buttons], BUTTON_BITS, input.buttons);
    return input;
}

/// Writes `source`, or reads into `target`; the other is NULL.
static void code_inputs(Coder *coder, const Input *source, Input *target, int count)
{
    InputOdds odds = {0};
    Input last = {0};
    int held = 0;
    for (int tick = 0; tick < count; tick++, held++) {
        Input input = source ? source[tick] : last;
        if (code_bit(coder, &odds.changed[size_class(held, HOLD_CLASSES - 1)], memcmp(&input, &last, sizeof input))) {
            last = code_change(coder, &odds, last, input);
            held = 0;
        }
        if (target) target[tick] = last;
    }
}

void inputs_pack(Text *out, const Input *inputs, int count)
{
    Coder coder = coder_writing(out);
    code_inputs(&coder, inputs, NULL, count);
    coder_finish(&coder);
}

const Input *inputs_unpack(Arena *arena, const char *digits, int count)
{
    Input *inputs = ARENA_NEW(arena, Input, count);
    Coder coder = coder_reading(digits);
    code_inputs(&coder, NULL, inputs, count);
    return inputs;
}

// The path: how far each channel is from a guess. Position and rotation are guessed to carry on at the same rate, and
// the rest to stay as they were, so a terrain costs next to nothing until it changes.

enum { MISS_CLASSES = 4, FARTHEST = 1 << 20 };

static int32_t hold_to_range(PoseChannel channel, int64_t value)
{
    int32_t low = channel >= POSE_SCORE ? 0 : -FARTHEST;
    int32_t high = channel == POSE_SCORE     ? INT32_MAX
                   : channel == POSE_KIND    ? VEHICLE_KIND_COUNT - 1
                   : channel == POSE_TERRAIN ? TERRAIN_ID_LIMIT - 1
                                             : FARTHEST;
    return value < low ? low : value > high ? high : (int32_t)value;
}

/// Writes `path`, or reads into `target`, which is then its poses.
static void code_path(Coder *coder, Path path, PackedPose *target)
{
    NumberOdds odds[POSE_CHANNELS][MISS_CLASSES] = {0};
    int last_miss[POSE_CHANNELS] = {0};
    for (int i = 0; i < path.count; i++) {
        for (PoseChannel channel = 0; channel < POSE_CHANNELS; channel++) {
            int64_t step = path.coarse ? pose_coarse_step(channel) : 1;
            int64_t guess = i > 0 ? path.poses[i - 1].channels[channel] / step : 0;
            if (i > 1 && channel <= POSE_QW) guess += guess - path.poses[i - 2].channels[channel] / step;
            int64_t miss = path.poses[i].channels[channel] / step - guess;
            miss = code_number(coder, &odds[channel][last_miss[channel]], miss);
            last_miss[channel] = size_class(miss, MISS_CLASSES - 1);
            if (target)
                target[i].channels[channel] = hold_to_range(channel, hold_to_range(channel, guess + miss) * step);
        }
    }
}

void path_pack(Text *out, Path path)
{
    Coder coder = coder_writing(out);
    code_path(&coder, path, NULL);
    coder_finish(&coder);
}

Path path_unpack(Arena *arena, const char *digits, int count, bool coarse)
{
    PackedPose *poses = ARENA_NEW(arena, PackedPose, count);
    Path path = {poses, count, coarse};
    Coder coder = coder_reading(digits);
    code_path(&coder, path, poses);
    return path;
}

// Text: each bit is guessed from the last 0 to 4 bytes, trusting the longer and the surer contexts more.

enum { ORDERS = 5, TABLE_BITS = 16 };

typedef struct {
    Odds table[ORDERS][1 << TABLE_BITS];
    uint32_t history; // the last four bytes
} ProseOdds;

static uint32_t blend(Odds *const odds[ORDERS])
{
    enum { SURENESS_SHIFT = 12, MOST_TRUSTED = 3 };
    uint64_t sum = CHANCE_ONE / 2;
    uint64_t total = 1;
    for (int order = 0; order < ORDERS; order++) {
        uint64_t sureness =
            1 + (uint64_t)((odds[order]->lean < 0 ? -odds[order]->lean : odds[order]->lean) >> SURENESS_SHIFT);
        uint64_t weight = (uint64_t)min_int(odds[order]->seen, MOST_TRUSTED) * sureness * sureness << order;
        sum += weight * odds_chance(*odds[order]);
        total += weight;
    }
    return (uint32_t)(sum / total);
}

/// With no coder, it only learns.
static char code_letter(Coder *coder, ProseOdds *model, char letter)
{
    unsigned node = 1;
    for (int i = 7; i >= 0; i--) {
        Odds *odds[ORDERS];
        for (int order = 0; order < ORDERS; order++) {
            uint32_t context = (uint32_t)(model->history & (((uint64_t)1 << 8 * order) - 1));
            odds[order] = &model->table[order][random_mix(random_mix(context) + node) >> (32 - TABLE_BITS)];
        }
        bool bit = (unsigned char)letter >> i & 1;
        if (coder) bit = code_with_chance(coder, blend(odds), bit);
        for (int order = 0; order < ORDERS; order++) odds_learn(odds[order], bit);
        node = node << 1 | bit;
    }
    model->history = model->history << 8 | (node & UINT8_MAX);
    return (char)node;
}

static ProseOdds *primed_model(Arena *scratch, const char *primer)
{
    ProseOdds *model = ARENA_NEW(scratch, ProseOdds, 1);
    for (; *primer; primer++) code_letter(NULL, model, *primer);
    return model;
}

void prose_pack(Text *out, const char *primer, const char *text)
{
    Arena scratch = {0};
    ProseOdds *model = primed_model(&scratch, primer);
    Coder coder = coder_writing(out);
    while (code_letter(&coder, model, *text)) text++;
    coder_finish(&coder);
    arena_free(&scratch);
}

Text prose_unpack(Arena *arena, const char *primer, const char *digits, size_t limit)
{
    Arena scratch = {0};
    ProseOdds *model = primed_model(&scratch, primer);
    Coder coder = coder_reading(digits);
    Text text = {.arena = arena};
    text_append(&text, "", 0);
    for (char letter; text.size < limit && !coder_is_spent(&coder) && (letter = code_letter(&coder, model, 0));)
        text_append(&text, &letter, 1);
    arena_free(&scratch);
    return text;
}
