#include "sim/things/prop_item.h"

static const float ROW_GAP = 0.06f;     // m between neighbours
static const float FALL_ALLOWANCE = 30; // m below the track's fall height and the start, so that a prop is seen to go

const Field prop_fields[] = {
    FLOAT_FIELD(PropValues, size, 0.5, 4, 1, "times"),
    FIELD(PropValues, stack, FIELD_INT, .min = 1, .max = 8, .fallback = 1),
    FIELD(PropValues, across, FIELD_INT, .min = 1, .max = 20, .fallback = 1),
    FIELD(PropValues, pyramid, FIELD_FLAG),
    {0},
};

/// At the usual size.
static const struct {
    Shape shape;
    float half_width, half_height; // m
    float mass;                    // kg
    Material material;
} kinds[PROP_KIND_COUNT] = {
    [PROP_CRATE] = {SHAPE_BOX, 0.5f, 0.5f, 9, {.bounce = 0.1f, .friction = 0.6f}},
    [PROP_BARREL] = {SHAPE_CYLINDER, 0.42f, 0.6f, 14, {.bounce = 0.2f, .friction = 0.5f}},
    [PROP_CONE] = {SHAPE_CONE, 0.33f, 0.42f, 2, {.bounce = 0.15f, .friction = 0.8f}},
    [PROP_BALL] = {SHAPE_SPHERE, 0.6f, 0.6f, 3, {.bounce = 0.8f, .friction = 0.1f}},
};

/// One that stands on the deck can start asleep, and so cost nothing.
static bool is_unsupported(const Placed *placed)
{
    return placed->item->height != 0 || !(placed->station.flags & STRETCH_FLOOR);
}

bool prop_build(Builder *builder, const Placed *placed, PropKind kind)
{
    const PropValues *values = placed->item->values;
    ThingSetup *thing_setup = &builder->course->thing_setup;
    Vec3 half = vec_scale(vec(kinds[kind].half_width, kinds[kind].half_height, kinds[kind].half_width), values->size);
    PropSpec spec = {
        .kind = kind,
        .home = {kinds[kind].shape, .rotation = placed->rotation, .half_size = half},
        .mass = kinds[kind].mass * values->size * values->size, // they are hollow
        .surface = builder_surface(builder, (Surface){.material = kinds[kind].material,
                                                      .terrain = builder->course->surfaces[placed->piece].terrain}),
        .distance = placed->distance,
        .fall_height = lesser(placed->station.fall_height, 0) - FALL_ALLOWANCE,
        .starts_awake = is_unsupported(placed),
    };
    spec.radius = solid_radius(&spec.home);

    for (int layer = 0; layer < values->stack; layer++) {
        int row = values->across - (values->pyramid ? layer : 0);
        for (int i = 0; i < row; i++) {
            if (thing_setup->prop_count == MAX_PROPS)
                return BUILD_FAIL(builder, placed->item, ERROR_MANY_PROPS, MAX_PROPS);
            Vec3 offset = vec(0, (float)(2 * layer + 1) * half.y, (float)(2 * i + 1 - row) * (half.z + ROW_GAP / 2));
            spec.home.centre = vec_add(placed->position, quat_rotate(placed->rotation, offset));
            *ARENA_PUSH(builder->arena, thing_setup->props, thing_setup->prop_count) = spec;
        }
    }
    return true;
}
