// Something solid to ride, built to a blueprint. It may stand in a row along the track, and it may move.

#include "sim/machines/machines.h"
#include "sim/things/channels.h"
#include "sim/things/structures.h"

#include <string.h>

static const float MOST_SPEED = 40; // m/s: any faster and a part could pass through a rider between two ticks
static const float FAST_RIDER = 40; // m/s at which the speed of one that follows the rider is judged
/// Each of a row stands this much (m) lower than its neighbour, so that faces which overlap do not flicker.
static const float SHINGLE = 0.012f;
enum { ROOM_SAMPLES = 48 };

typedef struct {
    char kind[NAME_SIZE];
    int32_t paint;
    float size, ahead;
    Vec3 turn;
    int32_t count;
    float every;
    Flag tilts;
    int32_t motion; // StructureMotion
    Vec3 move, rotate;
    float home, trigger, seconds, over, rock, orbit;
    int32_t path, channel;
} StructureItem;

static const char *const paints[] = {"blue", "red", "yellow", "green", "white", NULL};
static const uint32_t paint_colours[] = {0x2c8ce0, 0xe0503c, 0xf2b01e, 0x2cb08c, 0xf7f3ea};
static const char *const motions[] = {"still", "slide", "travel", "topple", "swing", "spin", NULL};

static const Field fields[] = {
    FIELD(StructureItem, kind, FIELD_ASSET, .folder = "structures", .fallback_name = "container"),
    FIELD(StructureItem, paint, FIELD_CHOICE, .choices = paints, .cosmetic = true),
    FLOAT_FIELD(StructureItem, size, 0.1, 4, 1, NULL),
    FLOAT_FIELD(StructureItem, ahead, -400, 400, 0, "m"),
    FIELD(StructureItem, turn, FIELD_VECTOR, .min = -180, .max = 180, .unit = "degrees"),
    FIELD(StructureItem, count, FIELD_INT, .min = 1, .max = 64, .fallback = 1),
    FLOAT_FIELD(StructureItem, every, 1, 200, 12, "m"),
    FIELD(StructureItem, tilts, FIELD_FLAG, .added = true),
    FIELD(StructureItem, motion, FIELD_CHOICE, .choices = motions),
    FIELD(StructureItem, move, FIELD_VECTOR, .min = -400, .max = 400, .unit = "m"),
    FIELD(StructureItem, rotate, FIELD_VECTOR, .min = -360, .max = 360, .unit = "degrees"),
    FLOAT_FIELD(StructureItem, home, 0, 1, 0, NULL),
    FLOAT_FIELD(StructureItem, trigger, -400, 400, 60, "m"),
    FLOAT_FIELD(StructureItem, seconds, 0.25, 120, 3, "s"),
    FLOAT_FIELD(StructureItem, over, 0, 2000, 0, "m"),
    FLOAT_FIELD(StructureItem, rock, 0, 20, 0, "degrees"),
    FIELD(StructureItem, orbit, FIELD_FLOAT, .max = 200, .unit = "m", .added = true),
    FIELD(StructureItem, path, FIELD_INT, .max = MAX_PATHS, .added = true),
    FIELD(StructureItem, channel, FIELD_INT, .max = SWITCH_CHANNELS - 1, .added = true),
    {0},
};

/// Its index among the course's, each of which is read once; or -1 after an error.
static int use_blueprint(Builder *builder, const char *name)
{
    ThingSetup *setup = &builder->course->thing_setup;
    for (int i = 0; i < setup->blueprint_count; i++)
        if (strcmp(setup->blueprints[i].name, name) == 0) return i;
    Blueprint blueprint;
    Reader reader = {.arena = builder->arena, .error = builder->error, .assets = builder->course->library->assets};
    if (!blueprint_load(reader, name, &blueprint)) return -1;
    builder_depend(builder, blueprint.hash);
    *ARENA_PUSH(builder->arena, setup->blueprints, setup->blueprint_count) = blueprint;
    return setup->blueprint_count - 1;
}

/// No point of a part moves further than a corner of the box round it.
static float furthest_move(const Solid *from, const Solid *to)
{
    float furthest = 0;
    for (int corner = 0; corner < 8; corner++) {
        Vec3 arm = from->half_size;
        for (int axis = 0; axis < 3; axis++) arm.raw[axis] *= corner >> axis & 1 ? 1.0f : -1.0f;
        furthest = greater(furthest, vec_distance(vec_add(from->centre, quat_rotate(from->rotation, arm)),
                                                  vec_add(to->centre, quat_rotate(to->rotation, arm))));
    }
    return furthest;
}

/// Finds all the room that a part ever takes, and returns the furthest that any point of it goes in one cycle.
static float sweep_room(const Structure *structure, const Solid *home, Bounds *room)
{
    float stride = 0;
    int samples = structure->motion == MOTION_STILL ? 0 : ROOM_SAMPLES;
    Solid last = *home;
    for (int i = 0; i <= samples; i++) {
        Solid solid = structure_part(structure, structure_displaced(structure, (float)i / ROOM_SAMPLES, 0), *home);
        Bounds bounds = solid_bounds(&solid);
        *room = i == 0 ? bounds : bounds_join(*room, bounds);
        if (i > 0) stride = greater(stride, furthest_move(&last, &solid));
        last = solid;
    }
    // It rocks about its own length, so only a part's distance from that line counts.
    Vec3 keel = quat_rotate(structure->rotation, AXIS_X);
    float arm = vec_length(vec_flatten(vec_sub(home->centre, structure->origin), keel)) + solid_reach(home, AXIS_Y) +
                solid_reach(home, vec_unit(vec_cross(keel, AXIS_Y), AXIS_Z));
    float margin = stride / 2 + arm * structure->rock * DEGREES;
    *room = bounds_join(bounds_around(room->low, margin), bounds_around(room->high, margin));
    return stride * ROOM_SAMPLES;
}

static bool add_solid(Builder *builder, const Placed *placed, Solid local, int surface)
{
    ThingSetup *setup = &builder->course->thing_setup;
    const Structure *structure = &setup->structures[setup->structure_count - 1];
    SlabSpec slab = {.home = structure_place(structure, local),
                     .surface = surface,
                     .distance = structure->distance,
                     .seesaw = NO_BODY,
                     .is_part = true,
                     .is_moving_part = structure_moves(structure),
                     .structure = setup->structure_count - 1};
    float seconds = structure->over > 0 ? structure->over / FAST_RIDER : structure->seconds;
    float speed = sweep_room(structure, &slab.home, &slab.room) / seconds;
    if (speed > MOST_SPEED && !structure->path)
        return BUILD_FAIL(builder, placed->item, ERROR_FAST_STRUCTURE, (double)speed, (double)MOST_SPEED);
    *ARENA_PUSH(builder->arena, setup->slabs, setup->slab_count) = slab;
    return true;
}

/// A ramp's curve is hollow, so it is a pile of wedges, each of which carries one facet on down to the base.
static bool add_ramp(Builder *builder, const Placed *placed, const BlueprintPart *part, int surface)
{
    for (int i = 1; i <= RAMP_FACETS; i++) {
        float tall = ramp_rise(i), length = tall / (tall - ramp_rise(i - 1)) / RAMP_FACETS;
        Vec3 half = vec(length * part->size.x / 2, tall * part->size.y / 2, part->size.z / 2);
        Vec3 centre = vec(((float)i / RAMP_FACETS - 0.5f) * part->size.x - half.x, half.y - part->size.y / 2, 0);
        Solid wedge = {SHAPE_WEDGE, vec_add(part->at, quat_rotate(part->rotation, centre)), part->rotation, half};
        if (!add_solid(builder, placed, wedge, surface)) return false;
    }
    return true;
}

static bool add_part(Builder *builder, const Placed *placed, const BlueprintPart *part)
{
    if (part->trim) return true;
    Surface made_of = {.material = {.bounce = part->bounce, .friction = 1},
                       .terrain = builder_use_terrain(builder, part->terrain)->id};
    int surface = builder_surface(builder, made_of);
    if (part->form == FORM_RAMP) return add_ramp(builder, placed, part, surface);
    return add_solid(builder, placed, part_solid(part), surface);
}

static bool is_timed(const StructureItem *item)
{
    return item->motion != MOTION_STILL && item->over == 0 && item->path == 0;
}

int structure_channel(const Placed *placed)
{
    const StructureItem *item = placed->item->values;
    return is_timed(item) ? item->channel : 0;
}

/// The one that is `index` along its row.
static Structure lay_out(const Course *course, const Placed *placed, int blueprint, int index)
{
    const StructureItem *item = placed->item->values;
    Placed copy = *placed;
    copy.distance += (float)index * item->every;
    if (index > 0) copy.station = track_sample(&course->track, copy.distance);
    area_plumb(&copy);
    if (item->tilts) copy.position = station_point(&copy.station, placed->item->side, placed->item->height);
    Quat level = item->tilts ? station_rotation(&copy.station) : area_level_rotation(&copy);
    bool spins = item->motion == MOTION_SPIN;
    // Only a whole turn joins up with the next.
    Vec3 rotate = item->rotate;
    for (int axis = 0; spins && axis < 3; axis++)
        if (rotate.raw[axis] != 0) rotate.raw[axis] = copysignf(360, rotate.raw[axis]);
    Vec3 offset = vec(item->ahead, -SHINGLE * (float)(index % 2), 0);
    return (Structure){.item = placed->index,
                       .blueprint = blueprint,
                       .paint = paint_colours[item->paint],
                       .size = item->size,
                       .origin = vec_add(copy.position, quat_rotate(level, offset)),
                       .rotation = quat_mul(level, turned_by(item->turn)),
                       .distance = copy.distance,
                       .motion = item->motion,
                       .move = spins ? vec(0, 0, 0) : quat_rotate(level, item->move),
                       .rotate = rotate,
                       .home = item->motion == MOTION_STILL ? 0 : item->home,
                       .trigger = copy.distance - item->trigger,
                       .seconds = item->seconds,
                       .over = item->over > 0 ? greater(item->over, 1) : 0,
                       .rock = item->rock,
                       .orbit = item->orbit,
                       .machine = placed->slot};
}

static void put_on_path(Structure *structure, WaypointPath *path)
{
    path->is_followed = true;
    structure->path = path;
    structure->motion = MOTION_PATH;
    structure->home = 0;
    structure->over = 1;
}

static bool build(Builder *builder, Placed *placed)
{
    const StructureItem *item = placed->item->values;
    ThingSetup *setup = &builder->course->thing_setup;
    int index = use_blueprint(builder, item->kind);
    if (index < 0) return false;
    const Blueprint *blueprint = &setup->blueprints[index];
    setup->part_count += item->count * max_int(blueprint->part_count, 1);
    if (setup->part_count > MAX_STRUCTURE_PARTS)
        return BUILD_FAIL(builder, placed->item, ERROR_MANY_PARTS, MAX_STRUCTURE_PARTS);
    float trigger = item->channel > 0 ? INFINITY : placed->distance - item->trigger;
    if (is_timed(item) && !machine_add(builder, placed, trigger)) return false;
    for (int i = 0; i < item->count; i++) {
        *ARENA_PUSH(builder->arena, setup->structures, setup->structure_count) =
            lay_out(builder->course, placed, index, i);
        if (item->path > 0) put_on_path(&setup->structures[setup->structure_count - 1], &setup->paths[item->path - 1]);
        for (int part = 0; part < blueprint->part_count; part++)
            if (!add_part(builder, placed, &blueprint->parts[part])) return false;
    }
    return true;
}

/// Starts one that waits for its channel.
static void work(World *world, const Course *course, const Placed *placed, Vehicle *vehicle)
{
    (void)course;
    int32_t *started = &world->machines.started[placed->slot];
    if (*started != 0 || vehicle != &world->player) return;
    int channel = structure_channel(placed);
    if (channel == 0 || !channel_is_thrown(world, channel, world->things.clock)) return;
    // A channel that a respawn leaves thrown counts as thrown from the first tick, so that a ramp is not raised twice.
    bool is_put_back = world->phase_ticks == 0;
    *started = is_put_back ? 1 : world->tick;
    if (!is_put_back)
        world_emit(world, (Event){.type = EVENT_MACHINE, .detail = MACHINE_STARTS, .position = placed->position});
}

static const MachineKind machine = {.work = work, .reach = INFINITY};
const ItemKind item_structure = {{"structure", fields, sizeof(StructureItem)}, build, .machine = &machine};
