// The landscape is only a picture, so it must never be where a rider can go.

#include "render/landscape/roadway.h"
#include "render/landscape/tile.h"
#include "tests/support/rig.h"

// It climbs, dives, doubles back over itself, jumps, loops and widens into a pad.
static const char *const WINDING =
    "{'piece':'straight','length':120,'rise':25},{'piece':'curve','angle':180,'radius':30,'bank':20},"
    "{'piece':'straight','length':150,'rise':-45},{'piece':'curve','angle':120,'radius':40},"
    "{'piece':'ramp','length':12,'rise':3},{'piece':'gap','length':30,'rise':-10},{'piece':'straight','length':160},"
    "{'piece':'loop','radius':9},{'piece':'straight','length':120,'width':200}";

typedef struct {
    Arena arena;
    Rig *rig;
    Shaper shaper;
    Scheme scheme;
    Land land;
    Scenery scenery;
} Country;

static void open_world(Country *place, const char *world, const char *pieces)
{
    enum { CAPACITY = 90000 };
    *place = (Country){
        .rig = rig_open("{'format':1,'name':'Test','vehicle':'bike','world':'%s','track':[%s]}", world, pieces)};
    place->shaper =
        (Shaper){&place->arena, ARENA_NEW(&place->arena, Vertex, CAPACITY), 0, CAPACITY, pose_at(vec(0, 0, 0)), false};
    place->scheme = scheme_for(&place->rig->course->level, (Theme)place->rig->course->level.theme);
    place->land = land_make(&place->arena, place->rig->course, place->scheme.seed);
    place->scenery = scenery_shape(&place->shaper, place->scheme.theme);
}

static void close_world(Country *place)
{
    rig_close(place->rig);
    arena_free(&place->arena);
}

static Tile shape_tile(Country *place, int column, int row)
{
    place->shaper.count = 0;
    return tile_shape(&place->shaper, &place->land, &place->scenery, &place->scheme, column, row);
}

// The lowest fall height of the stations from which a rider could stray to this point.
static float lowest_fall(const Track *track, Vec3 point)
{
    float lowest = INFINITY;
    for (int i = 0; i < track->station_count; i++) {
        const Station *station = &track->stations[i];
        if (station->fall_height >= lowest) continue;
        float dx = point.x - station->position.x, dz = point.z - station->position.z;
        float across = fabsf(dx * station->right.x + dz * station->right.z),
              along = fabsf(dx * station->right.z - dz * station->right.x);
        if (across < station->width / 2 + STRAY_LIMIT && along < 3) lowest = station->fall_height;
    }
    return lowest;
}

static void check_tile(Country *place, const char *world, int column, int row)
{
    Tile tile = shape_tile(place, column, row);
    assert_in_range(tile.count, 1, MAX_TILE_VERTICES);
    assert_between(tile.bounds.low.x, (float)column * TILE_SIZE - TILE_OVERHANG, 1e6);
    assert_between(tile.bounds.high.z, -1e6, (float)(row + 1) * TILE_SIZE + TILE_OVERHANG);
    const Vertex *vertices = place->shaper.vertices;
    for (int i = 0; i < tile.count; i++) {
        // Part of the way along an edge, since a triangle can rise where none of its corners is.
        Vec3 point = vec_lerp(vertices[i].position, vertices[i - i % 3 + (i + 1) % 3].position, (float)(i % 3) / 3);
        if (point.y <= place->land.floor) continue;
        float limit = lowest_fall(&place->rig->course->track, point) + (i < tile.ground_count ? 0 : FALL_DEPTH);
        if (point.y > limit)
            fail_msg("%s: %s at (%.0f, %.0f) is %.1f m too high", world, i < tile.ground_count ? "ground" : "scenery",
                     (double)point.x, (double)point.z, (double)(point.y - limit));
    }
}

static void ground_stays_under_the_fall_height_and_scenery_under_the_deck(void **state)
{
    (void)state;
    static const char *const worlds[] = {"harbour", "canyon", "forest", "peak", "city"};
    for (int i = 0; i < COUNT_OF(worlds); i++) {
        Country place;
        open_world(&place, worlds[i], WINDING);
        Bounds bounds = place.rig->course->bounds;
        for (int column = (int)floorf((bounds.low.x - STRAY_LIMIT) / TILE_SIZE);
             (float)column * TILE_SIZE < bounds.high.x + STRAY_LIMIT; column++)
            for (int row = (int)floorf((bounds.low.z - STRAY_LIMIT) / TILE_SIZE);
                 (float)row * TILE_SIZE < bounds.high.z + STRAY_LIMIT; row++)
                check_tile(&place, worlds[i], column, row);
        close_world(&place);
    }
}

static void nothing_grows_through_a_deck_that_lies_on_the_ground(void **state)
{
    (void)state;
    Country place;
    // The level's other keys follow its world.
    open_world(&place, "forest','sim':3,'ground':0.6,'hour':'usual", "{'piece':'straight','length':1600,'width':30}");
    for (int column = 0; column < 10; column++) {
        Tile tile = shape_tile(&place, column, 0);
        for (int i = tile.ground_count; i < tile.count; i++) {
            Vec3 point = place.shaper.vertices[i].position;
            assert_false(point.y > 0 && point.z < 15);
        }
    }
    close_world(&place);
}

static void the_ground_climbs_with_the_track(void **state)
{
    (void)state;
    Country place;
    open_world(&place, "forest", "{'piece':'straight','length':1500,'rise':120}");
    for (int x = 0; x < 1500; x += 100) {
        Station station = track_sample(&place.rig->course->track, (float)x);
        land_focus(&place.land, station.position.x, 0, 1);
        assert_between(station.position.y - land_sample(&place.land, station.position.x, 0).height, FALL_DEPTH, 13);
    }
    close_world(&place);
}

static void neighbouring_tiles_agree_along_their_edge(void **state)
{
    (void)state;
    Country place;
    open_world(&place, "peak", WINDING);
    for (int step = -40; step < 40; step++) {
        float z = (float)step * CELL_SIZE, heights[2];
        for (int side = 0; side < 2; side++) {
            land_focus(&place.land, TILE_SIZE * (side ? 1.5f : 0.5f), z + TILE_SIZE / 2, 0.71f * TILE_SIZE);
            heights[side] = land_sample(&place.land, TILE_SIZE, z).height;
        }
        assert_true(heights[0] == heights[1]);
    }
    close_world(&place);
}

static void the_longest_and_widest_course_is_cut_into_small_chunks(void **state)
{
    (void)state;
    Country place;
    open_world(
        &place, "canyon",
        "{'piece':'straight','length':2000,'width':1000,'rails':'both'},{'piece':'straight','length':2000},"
        "{'piece':'straight','length':2000},{'piece':'curve','angle':180,'radius':600},{'piece':'straight','length':"
        "2000},"
        "{'piece':'straight','length':2000},{'piece':'straight','length':2000},{'piece':'straight','length':2000},"
        "{'piece':'straight','length':2000},{'piece':'straight','length':2000}");
    const Course *course = place.rig->course;
    Roadway roadway = roadway_shape(&place.shaper, course, -10, -3);
    size_t bytes = 0;
    int deck_panels = 0, deck_vertices = 0;
    for (int i = 0; i < course->panel_count; i++) deck_panels += course->panels[i].look == LOOK_DECK;
    for (int i = 0; i < roadway.chunk_count; i++) {
        const Chunk *chunk = &roadway.chunks[i];
        assert_in_range(chunk->body.count, 1, 6000);
        deck_vertices += chunk->deck_count;
        bytes += (size_t)chunk->deck_count * sizeof(DeckVertex) + (size_t)chunk->body.count * sizeof(Vertex);
    }
    assert_int_equal(deck_vertices, 6 * deck_panels);
    assert_in_range(bytes, 1, 24 << 20);
    close_world(&place);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ground_stays_under_the_fall_height_and_scenery_under_the_deck),
        cmocka_unit_test(nothing_grows_through_a_deck_that_lies_on_the_ground),
        cmocka_unit_test(the_ground_climbs_with_the_track),
        cmocka_unit_test(neighbouring_tiles_agree_along_their_edge),
        cmocka_unit_test(the_longest_and_widest_course_is_cut_into_small_chunks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
