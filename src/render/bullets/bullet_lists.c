#include "render/bullets/bullet_lists.h"

#include "render/bullets/atlas.h"

#include <string.h>

#define QUAD_DEPTH 55.0f            // m: nearer bullets are quads; bullets.glsl has faded their glow out by then
#define LARGEST_POINT 30.0f         // pixels of radius; every GPU can draw a point of twice this
#define LARGEST_SCENERY_POINT 10.0f // pixels of radius; some GPUs drop a point as its centre leaves the view
#define ROAD_BEHIND 8.0f            // m of track behind the player on which bullets are marked
#define ROAD_STRIDE 3.0f            // m
#define MARK_HEIGHT 12.0f           // m: higher bullets leave no mark
#define RIDING_HEIGHT 1.9f          // m
#define CLEARING 70.0f              // m
#define CLEARING_PACE 1.2f          // m a tick
#define MARK_LIFT 0.04f             // m

enum { ROAD_SAMPLES = 44, DEPTH_STEPS = 2048, DEPTH_STEPS_PER_METRE = 12 };

/// The track just ahead of the player, measured from the eye.
typedef struct {
    Station samples[ROAD_SAMPLES];
    Bounds bounds; // of the space over it
    int hint;      // the sample under the last bullet; the next is usually near it
} Road;

typedef struct {
    BulletLists *lists;
    const Stage *stage;
    Road road;
    float clearing; // m ahead of the eye in which no bullet is drawn
    int mark_count, near_count;
} Filling;

static void survey_road(Road *road, const Stage *stage)
{
    road->hint = 0;
    for (int i = 0; i < ROAD_SAMPLES; i++) {
        float distance = stage->world->player.spot.distance - ROAD_BEHIND + ROAD_STRIDE * (float)i;
        // A runner may turn back, and is seen from the side with the track behind them in view.
        if (stage->player.kind == VEHICLE_RUNNER) distance -= 3 * ROAD_BEHIND;
        Station *sample = &road->samples[i];
        *sample = track_sample(&stage->course->track, distance);
        sample->position = vec_sub(sample->position, stage->camera.eye);
        Bounds around = bounds_around(station_point(sample, 0, MARK_HEIGHT / 2), (sample->width + ROAD_STRIDE) / 2 + 1);
        road->bounds = i == 0 ? around : bounds_join(road->bounds, around);
    }
}

/// The sample that a point is abreast of, or NULL. From a good hint, it takes one step.
static const Station *road_under(Road *road, Vec3 point)
{
    for (int tries = 0; tries < 4; tries++) {
        const Station *sample = &road->samples[road->hint];
        float strides = vec_dot(vec_sub(point, sample->position), sample->forward) / ROAD_STRIDE;
        if (fabsf(strides) < 0.7f) return sample;
        road->hint = clamp_int(road->hint + (int)roundf(strides), 0, ROAD_SAMPLES - 1);
    }
    return NULL;
}

/// Gives over the last byte of each lane to a number from -1 to 1.
static Int4 with_direction(Float4 position, Float4 direction)
{
    return ((Int4)position & ~0xff) | ((Int4)(direction * 127 + (ROUNDER + 128)) & 0xff);
}

/// Marks the deck under a bullet, if there is any. Returns the flags that its own record gains.
static int mark_deck(Filling *filling, Vec3 point, int word, bool *over_road)
{
    const Station *sample = road_under(&filling->road, point);
    if (!sample) return 0;
    Vec3 offset = vec_sub(point, sample->position);
    float height = vec_dot(offset, sample->up), beside = fabsf(vec_dot(offset, sample->right)) - sample->width / 2;
    *over_road = height > -1 && height < MARK_HEIGHT && beside < 2;
    if (!*over_road || height < 0 || beside > -0.1f || !(sample->flags & STRETCH_FLOOR)) return 0;
    int flags = height < RIDING_HEIGHT ? RECORD_IN_THE_WAY : 0;
    if (filling->mark_count == MAX_MARKS) return flags;
    Vec3 at = vec_along(point, sample->up, MARK_LIFT - height), up = sample->up;
    BulletRecord mark = with_direction((Float4){at.x, at.y, at.z}, (Float4){up.x, up.y, up.z});
    mark[3] = word | flags | RECORD_MARK;
    filling->lists->quads[filling->mark_count++] = mark;
    return flags;
}

/// For a bullet that is near, or may be over the road. Returns false if it is to be a point after all.
static bool add_quad(Filling *filling, BulletRecord record, float depth, float point_depth, bool harmful)
{
    if (filling->near_count == MAX_QUADS) return false;
    Float4 position = (Float4)record;
    bool over_road = false;
    if (harmful) record[3] |= mark_deck(filling, vec(position[0], position[1], position[2]), record[3], &over_road);
    if (!over_road && depth > point_depth) return false;
    if (over_road) record[3] |= RECORD_OVER_ROAD;
    filling->lists->unsorted[filling->near_count] = record;
    filling->lists->depths[filling->near_count++] =
        (uint16_t)clamp_int((int)(depth * DEPTH_STEPS_PER_METRE), 0, DEPTH_STEPS - 1);
    return true;
}

static Float4 lanes_dot(const Float4 point[3], Vec3 axis)
{
    return point[0] * axis.x + point[1] * axis.y + point[2] * axis.z;
}

static Float4 lanes_abs(Float4 value)
{
    return (Float4)((Int4)value & INT32_MAX);
}

static Int4 lanes_within(const Float4 point[3], const Bounds *bounds)
{
    return (point[0] > bounds->low.x) & (point[0] < bounds->high.x) & (point[1] > bounds->low.y) &
           (point[1] < bounds->high.y) & (point[2] > bounds->low.z) & (point[2] < bounds->high.z);
}

/// One record for each lane.
static void make_records(const BulletGroup *group, const Float4 at[3], int kind, int tick, BulletRecord records[4])
{
    Float4 dx = group->step_x.all, dy = group->step_y.all, dz = group->step_z.all;
    Float4 to_unit = 1 / lanes_root(dx * dx + dy * dy + dz * dz + 1e-12f);
    Int4 x = with_direction(at[0], dx * to_unit), y = with_direction(at[1], dy * to_unit);
    Int4 z = with_direction(at[2], dz * to_unit), marks = group->marks.all;
    Int4 word = ((tick - marks) & MARK_BIRTH) | (marks & MARK_TONE_FULL << MARK_TONE_SHIFT) |
                kind << RECORD_KIND_SHIFT | (((marks & MARK_GRAZED) != 0) & RECORD_GRAZED);
    for (int lane = 0; lane < LANE_WIDTH; lane++) records[lane] = (Int4){x[lane], y[lane], z[lane], word[lane]};
}

static void add_block(Filling *filling, int block)
{
    const Stage *stage = filling->stage;
    const Camera camera = stage->camera;
    const BulletPool *pool = &stage->world->storm.pool;
    const int kind = pool->headers[block].kind, count = pool->headers[block].count, tick = stage->world->tick;
    const BulletType *type = stage->course->bullet_setup.kinds[kind].type;
    const float size = type->radius * type->scale, rewind = 1 - stage->view.alpha;
    const float margin = size * ATLAS_REACH * (1 + greater(camera.tan_across, camera.tan_up));
    const float pixels_at_a_metre = size * (float)stage->view.height / 2 / camera.tan_up;
    // Scenery has no glow, and need not be judged.
    const float point_depth = type->distant ? pixels_at_a_metre / LARGEST_SCENERY_POINT
                                            : greater(QUAD_DEPTH, pixels_at_a_metre / LARGEST_POINT);
    BulletRecord *points = filling->lists->points + filling->lists->point_count;

    for (int first = 0; first < count; first += LANE_WIDTH) {
        const BulletGroup *group = &pool->blocks[block][first / LANE_WIDTH];
        const Float4 at[3] = {group->x.all - group->step_x.all * rewind - camera.eye.x,
                              group->y.all - group->step_y.all * rewind - camera.eye.y,
                              group->z.all - group->step_z.all * rewind - camera.eye.z};
        Float4 depth = lanes_dot(at, camera.forward);
        Int4 seen = ((Int4){0, 1, 2, 3} < count - first) & (depth > filling->clearing) & (depth < camera.far) &
                    (lanes_abs(lanes_dot(at, camera.right)) < depth * camera.tan_across + margin) &
                    (lanes_abs(lanes_dot(at, camera.up)) < depth * camera.tan_up + margin);
        if (!lanes_bits(seen)) continue;
        BulletRecord records[LANE_WIDTH];
        make_records(group, at, kind, tick, records);
        Int4 near = seen & (depth < point_depth);
        if (!type->distant) near |= seen & lanes_within(at, &filling->road.bounds);
        if (lanes_bits(near)) {
            for (int lane = 0; lane < LANE_WIDTH; lane++) {
                if (near[lane] && add_quad(filling, records[lane], depth[lane], point_depth,
                                           kind >= FIRST_HARMFUL_KIND && !type->distant))
                    seen[lane] = 0;
            }
        }
        for (int lane = 0; lane < LANE_WIDTH; lane++) {
            *points = records[lane];
            points -= seen[lane];
        }
    }
    filling->lists->point_count = (int)(points - filling->lists->points);
}

/// A counting sort, to after the marks.
static void sort_back_to_front(BulletLists *lists, int mark_count, int count)
{
    int starts[DEPTH_STEPS] = {0};
    for (int i = 0; i < count; i++) starts[lists->depths[i]]++;
    for (int step = DEPTH_STEPS - 1, next = mark_count; step >= 0; step--) {
        int size = starts[step];
        starts[step] = next;
        next += size;
    }
    for (int i = 0; i < count; i++) lists->quads[starts[lists->depths[i]]++] = lists->unsorted[i];
    lists->quad_count = mark_count + count;
}

void bullet_lists_fill(BulletLists *lists, const Stage *stage)
{
    const BulletPool *pool = &stage->world->storm.pool;
    lists->point_count = lists->quad_count = lists->bullet_count = 0;
    if (pool->count == 0) return;
    Filling filling = {.lists = lists, .stage = stage};
    // The storm draws back from a rider who has finished, so that they celebrate on clear ground.
    if (stage->world->phase == PHASE_FINISHED)
        filling.clearing = lesser(CLEARING_PACE * (float)stage->world->phase_ticks, CLEARING);
    survey_road(&filling.road, stage);
    for (int block = 0; block < pool->block_count; block++) add_block(&filling, block);
    sort_back_to_front(lists, filling.mark_count, filling.near_count);
    lists->bullet_count = lists->point_count + filling.near_count;
    // The last instance of each list is a whole row, and the shader drops a record of zeroes.
    memset(lists->points + lists->point_count, 0, RECORDS_A_ROW * sizeof(BulletRecord));
    memset(lists->quads + lists->quad_count, 0, RECORDS_A_ROW * sizeof(BulletRecord));
}
