// Times the whole tick of many cars that drive in circles on a bumpy mesh. tests/bench/cars.bench.mjs sets Rapier the
// same task, so a change to the mesh, the places or the controls here must be made there too.

#include "cli/cli.h"
#include "sim/course/assembly.h"
#include "sim/tick.h"
#include "sim/world.h"

enum { CELLS = 128, WARM_UP_TICKS = 300, ROUND_CAR_TICKS = 20000, ROUNDS = 12 };

static const float CELL = 2;     // m
static const float SPREAD = 140; // m: the side of the square in which the cars start
static const float THROTTLE = 0.5f;
static const float FASTEST = 14; // m/s, over which they lift
static const float STEER = 0.7f;

/// The mesh lies on this pad, whose centre line the cars are followed along as in any level.
static const char PAD[] = JSON_TEXT(
    {"format" : 1, "sim" : 2, "vehicle" : "car", "track" : [ {"piece" : "straight", "length" : 256, "width" : 256} ]});

static Vec3 corner(int along, int across)
{
    float x = (float)along * CELL;
    float z = ((float)across - CELLS / 2.0f) * CELL;
    return vec(x, 0.25f * sine(0.3f * x) * cosine(0.23f * z) + 0.04f * sine(1.1f * x + 1.3f * z), z);
}

static Mesh bumpy_mesh(Arena *arena)
{
    MeshFace *faces = ARENA_NEW(arena, MeshFace, 2 * CELLS * CELLS);
    int count = 0;
    for (int i = 0; i < CELLS; i++) {
        for (int j = 0; j < CELLS; j++) {
            faces[count++] =
                (MeshFace){triangle_make(corner(i, j), corner(i, j + 1), corner(i + 1, j + 1)), LAYER_WORLD, 0};
            faces[count++] =
                (MeshFace){triangle_make(corner(i, j), corner(i + 1, j + 1), corner(i + 1, j)), LAYER_WORLD, 0};
        }
    }
    return mesh_build(arena, faces, count);
}

static void place_cars(Vehicle *cars, int count, const Course *course)
{
    int columns = (int)ceilf(sqrtf((float)count));
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        float along = ((float)row + 0.5f) / (float)columns - 0.5f;
        float across = ((float)(i % columns) + 0.5f) / (float)columns - 0.5f;
        vehicle_place(&cars[i], course, VEHICLE_CAR, CELLS * CELL / 2 + along * SPREAD, across * SPREAD);
        cars[i].motion.position.y += 0.4f;
    }
}

static void drive(World *world, const Course *course, Vehicle *cars, int count, int ticks)
{
    for (int tick = 0; tick < ticks; tick++, world->tick++) {
        for (int i = 0; i < count; i++) {
            float throttle = vec_length(cars[i].motion.velocity) < FASTEST ? THROTTLE : 0;
            vehicle_step(world, course, &cars[i], input_make(throttle, 0, i % 2 ? STEER : -STEER, 0));
        }
    }
}

static bool run(Call *call, int count, Figure figures[MAX_FIGURES])
{
    const Library *library = library_load(call->arena, call->assets, &call->error);
    const Asset file = {"pad", PAD, sizeof PAD - 1};
    const Course *pad = library ? course_load(call->arena, library, &file, NULL, &call->error) : NULL;
    if (!pad) return false;
    Course *course = ARENA_NEW(call->arena, Course, 1);
    *course = *pad;
    course->mesh = bumpy_mesh(call->arena);
    World *world = ARENA_NEW(call->arena, World, 1);
    world_start(world, course);
    Vehicle *cars = ARENA_NEW(call->arena, Vehicle, count);

    // Each round starts afresh, so that no car ever wanders off the mesh, where it would cost less.
    int ticks = clamp_int(ROUND_CAR_TICKS / count, 30, 1800);
    double best = INFINITY;
    for (int round = 0; round < (count > 1000 ? 2 : ROUNDS); round++) {
        place_cars(cars, count, course);
        drive(world, course, cars, count, WARM_UP_TICKS);
        double start = cli_cpu_seconds();
        drive(world, course, cars, count, ticks);
        best = fmin(best, cli_cpu_seconds() - start);
    }
    double speeds = 0, grounded = 0;
    for (int i = 0; i < count; i++) {
        speeds += vec_length(cars[i].motion.velocity);
        grounded += cars[i].motion.grounded;
    }
    figures[0] = (Figure){"nsPerCar", best * 1e9 / ticks / count};
    figures[1] = (Figure){"triangles", course->mesh.face_count};
    figures[2] = (Figure){"meanSpeed", speeds / count};
    figures[3] = (Figure){"grounded", grounded};
    return true;
}

const Bench cars_bench = {
    .name = "cars",
    .help = "one tick of cars driving on a bumpy mesh of 32,768 triangles",
    .usual_count = 11,
    .max_count = 10000,
    .run = run,
};
