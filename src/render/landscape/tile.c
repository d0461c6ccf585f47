#include "render/landscape/tile.h"

#include "base/random.h"
#include "render/gpu/textures.h"
#include "render/landscape/noise.h"

enum { TILE_CORNERS = TILE_CELLS + 1, MAX_PLOTS = 256 };

#define SHALLOW_DEPTH 4.5f // m over which water turns from the shallows' colour to the deeps'

typedef struct {
    Shaper *shaper;
    const Land *land;
    const Scheme *scheme;
    int column, row;
    Vec3 origin;
    LandSample samples[TILE_CORNERS][TILE_CORNERS]; // by x, then z
    struct {
        Vec3 centre;
        float radius;
    } plots[MAX_PLOTS]; // ground that scenery has taken
    int plot_count;
} Survey;

static Vec3 corner_at(const Survey *survey, int x, int z)
{
    return vec_add(survey->origin, vec((float)x * CELL_SIZE, survey->samples[x][z].height, (float)z * CELL_SIZE));
}

static Colour ground_colour(const Survey *survey, Vec3 centre, Vec3 normal)
{
    const Scheme *scheme = survey->scheme;
    float altitude = centre.y - survey->land->floor;
    float patch = noise_smooth(centre.x / 45, centre.z / 45, survey->land->seed + 20);
    float speckle = noise_cell((int)floorf(centre.x), (int)floorf(centre.z), 21);
    Colour colour = colour_mix(scheme->ground, scheme->meadow, share_between(patch, 0.35f, 0.65f));
    colour = colour_mix(colour, scheme->summit, share_between(altitude, 8, 40)) | FINISH_TEXTURE(TEXTURE_GROUND);
    if (scheme->theme == THEME_CITY) colour = scheme->ground | FINISH_TEXTURE(TEXTURE_STREETS);
    if (normal.y < 0.68f + 0.12f * speckle) colour = scheme->cliff | FINISH_TEXTURE(TEXTURE_STRATA);
    if (centre.y < survey->land->water + 0.3f) colour = scheme->shore | FINISH_TEXTURE(TEXTURE_GROUND);
    return colour_scale(colour, 0.95f + 0.06f * speckle);
}

// Water carries its depth at each corner, from which the shader draws foam along the shore.
static void shape_water(Survey *survey, const Vec3 bed[3])
{
    Shaper *shaper = survey->shaper;
    float level = survey->land->water;
    shape_triangle(shaper, vec(bed[0].x, level, bed[0].z), vec(bed[1].x, level, bed[1].z),
                   vec(bed[2].x, level, bed[2].z), FINISH_TEXTURE(TEXTURE_WATER));
    for (int i = 0; i < 3; i++) {
        Vertex *vertex = &shaper->vertices[shaper->count - 3 + i];
        float depth = level - bed[i].y;
        Colour colour =
            colour_mix(survey->scheme->shallows, survey->scheme->deeps, share_between(depth, 0, SHALLOW_DEPTH));
        for (int k = 0; k < 3; k++) vertex->colour[k] = (uint8_t)(colour >> (16 - 8 * k));
        vertex->colour[3] = (uint8_t)(255 * share_between(depth, -2, 2));
    }
}

static void shape_ground(Survey *survey, Vec3 a, Vec3 b, Vec3 c)
{
    float level = survey->land->water;
    if (greater(a.y, greater(b.y, c.y)) > level) {
        Vec3 centre = vec_scale(vec_add(a, vec_add(b, c)), 1 / 3.0f);
        Vec3 normal = vec_unit(vec_cross(vec_sub(b, a), vec_sub(c, a)), AXIS_Y);
        shape_triangle(survey->shaper, a, b, c, ground_colour(survey, centre, normal));
    }
    if (lesser(a.y, lesser(b.y, c.y)) < level) shape_water(survey, (Vec3[]){a, b, c});
}

// Each cell is split along its more level diagonal, so that cliffs and shores run smoothly.
static void shape_cell(Survey *survey, int x, int z)
{
    Vec3 a = corner_at(survey, x, z), b = corner_at(survey, x, z + 1);
    Vec3 c = corner_at(survey, x + 1, z + 1), d = corner_at(survey, x + 1, z);
    bool through_a = fabsf(a.y - c.y) < fabsf(b.y - d.y);
    shape_ground(survey, a, b, through_a ? c : d);
    shape_ground(survey, through_a ? a : b, c, d);
}

// Finds the height at which this species would stand at a point of the tile. False where the ground does not suit it.
static bool find_footing(const Survey *survey, const Species *species, Vec3 *point)
{
    float u = point->x / CELL_SIZE, v = point->z / CELL_SIZE;
    int x = min_int((int)u, TILE_CELLS - 1), z = min_int((int)v, TILE_CELLS - 1);
    float a = survey->samples[x][z].height, b = survey->samples[x][z + 1].height;
    float c = survey->samples[x + 1][z + 1].height, d = survey->samples[x + 1][z].height;
    float low = lesser(lesser(a, b), lesser(c, d)), high = greater(greater(a, b), greater(c, d));
    if (species->within > 0 && survey->samples[x][z].clearance > species->within) return false;
    if (species->habitat == HABITAT_WATER) {
        point->y = survey->land->water;
        return high < survey->land->water - species->reach / 10;
    }
    // A little low, since the cell's triangles may sag below a smooth blend of its corners.
    point->y = lerp(lerp(a, b, v - (float)z), lerp(d, c, v - (float)z), u - (float)x) - fabsf(a + c - b - d) / 4;
    return point->y > survey->land->water + 0.2f && high - low < (species->habitat == HABITAT_FLAT ? 1 : 7);
}

static bool take_plot(Survey *survey, Vec3 centre, float radius)
{
    for (int i = 0; i < survey->plot_count; i++)
        if (vec_distance(centre, survey->plots[i].centre) < 0.7f * (radius + survey->plots[i].radius)) return false;
    if (survey->plot_count == MAX_PLOTS) return false;
    survey->plots[survey->plot_count].centre = centre;
    survey->plots[survey->plot_count++].radius = radius;
    return true;
}

static void try_planting(Survey *survey, const Species *species, int cell, float chance, Random *random)
{
    if (random_unit(random) > chance) return;
    int column = cell % species->cells, row = cell / species->cells;
    float spacing = TILE_SIZE / (float)species->cells, stray = species->habitat == HABITAT_FLAT ? 0.15f : 0.45f;
    Vec3 point = {0};
    point.x = ((float)column + 0.5f + random_between(random, -stray, stray)) * spacing;
    point.z = ((float)row + 0.5f + random_between(random, -stray, stray)) * spacing;
    if (!find_footing(survey, species, &point)) return;
    point = vec_add(point, survey->origin);

    float size = random_between(random, species->sizes[0], species->sizes[1]), reach = species->reach * size;
    LandSample here = land_sample(survey->land, point.x, point.z);
    bool beside_track = here.clearance - reach < survey->land->reach + 1;
    if (beside_track && (!species->detail || point.y + species->height * size > here.ceiling + SCENERY_ALLOWANCE))
        return;
    if (here.clearance < reach + survey->land->verge || !take_plot(survey, point, reach)) return;

    float turn = random_between(random, 0, TAU);
    if (species->habitat == HABITAT_FLAT) turn = floorf(turn / (PI / 2)) * (PI / 2);
    survey->shaper->pose = (Pose){point, quat_about(AXIS_Y, turn)};
    shape_model(survey->shaper, &species->model, vec(size, size, size), species->paints[random_below(random, 4)]);
}

static void plant(Survey *survey, const Scenery *scenery, bool details)
{
    for (int i = 0; i < scenery->count; i++) {
        const Species *species = &scenery->species[i];
        if (species->detail != details) continue;
        // Each level has its own mix.
        float chance = species->chance * lerp(0.55f, 1.3f, noise_cell(i, 0, survey->land->seed));
        for (int cell = 0; cell < species->cells * species->cells; cell++) {
            uint32_t place = (uint32_t)survey->column * 7919u + (uint32_t)survey->row * 104729u;
            Random random = {random_mix(random_mix(survey->land->seed + place) + (uint32_t)(i * 1000 + cell))};
            try_planting(survey, species, cell, chance, &random);
        }
    }
}

Tile tile_shape(Shaper *shaper, Land *land, const Scenery *scenery, const Scheme *scheme, int column, int row)
{
    Survey survey = {.shaper = shaper,
                     .land = land,
                     .scheme = scheme,
                     .column = column,
                     .row = row,
                     .origin = vec((float)column * TILE_SIZE, 0, (float)row * TILE_SIZE)};
    land_focus(land, survey.origin.x + TILE_SIZE / 2, survey.origin.z + TILE_SIZE / 2, 0.71f * TILE_SIZE);
    for (int x = 0; x < TILE_CORNERS; x++)
        for (int z = 0; z < TILE_CORNERS; z++)
            survey.samples[x][z] =
                land_sample(land, survey.origin.x + (float)x * CELL_SIZE, survey.origin.z + (float)z * CELL_SIZE);

    Tile tile;
    shaper->pose = pose_at(vec(0, 0, 0));
    for (int x = 0; x < TILE_CELLS; x++)
        for (int z = 0; z < TILE_CELLS; z++) shape_cell(&survey, x, z);
    tile.ground_count = shaper->count;
    plant(&survey, scenery, false);
    tile.far_count = shaper->count;
    plant(&survey, scenery, true);
    tile.count = shaper->count;
    tile.bounds = vertices_bounds(shaper->vertices, shaper->count);
    return tile;
}
