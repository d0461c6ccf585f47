#include "sim/bullets/kernel.h"

#define TINY 1e-12f // keeps a division by a length finite

/// The sums that a kind needs.
enum { CURVES = 1, FALLS = 2, PACED = 4, HOMES = 8 };

/// How those near a target are found.
typedef enum { SEARCH_NONE, SEARCH_SPHERE, SEARCH_CELLS } Search;

enum { WORD_GROUPS = WORD_BULLETS / LANE_WIDTH };

// Each call passes a constant for `sums` and `search`, and so gets a loop with only those in it.
#define SPECIALISED static inline __attribute__((always_inline))

/// Adds a group's bits at the top, so that after a whole word the first group's are at the bottom.
static inline uint64_t shift_in(uint64_t word, unsigned bits)
{
    return word >> LANE_WIDTH | (uint64_t)bits << (WORD_BULLETS - LANE_WIDTH);
}

SPECIALISED void steer(BulletGroup *group, const BulletKind *kind, Vec3 quarry, unsigned sums)
{
    Float4 x = group->step_x.all, y = group->step_y.all, z = group->step_z.all;
    if (sums & CURVES) {
        Float4 turned_x = x * kind->curve_cosine - z * kind->curve_sine;
        z = x * kind->curve_sine + z * kind->curve_cosine;
        x = turned_x;
    }
    if (sums & FALLS) y = lanes_clamp(y - kind->fall, -kind->fastest, kind->fastest);
    if (sums & PACED) {
        Float4 speed = lanes_length(x, y, z), length = speed;
        if (sums & HOMES) {
            Float4 to_x = quarry.x - group->x.all, to_y = quarry.y - group->y.all, to_z = quarry.z - group->z.all;
            Float4 pull = speed * kind->homing / (lanes_length(to_x, to_y, to_z) + TINY);
            x += to_x * pull;
            y += to_y * pull;
            z += to_z * pull;
            length = lanes_length(x, y, z);
        }
        Float4 scale = lanes_clamp(speed + kind->gain, kind->slowest, kind->fastest) / (length + TINY);
        x *= scale;
        y *= scale;
        z *= scale;
    }
    if (sums & (CURVES | PACED)) group->step_x.all = x;
    if (sums & (FALLS | PACED)) group->step_y.all = y;
    if (sums & (CURVES | PACED)) group->step_z.all = z;
}

/// Goes through memory in order, with no branch on a bullet and no store whose address waits on a look-up.
SPECIALISED void move_words(const KernelJob *job, BulletGroup *group, int words, Findings *findings, unsigned sums,
                            Search search)
{
    // Copies, which no store to a bullet can alter.
    const BulletKind kind = *job->kind;
    const Vec3 quarry = job->quarry ? *job->quarry : vec(0, 0, 0);
    const TargetGrid *grid = job->grid;
    const Vec3 player = vec(grid->spheres[0].x.at[0], grid->spheres[0].y.at[0], grid->spheres[0].z.at[0]);
    const float reach = grid->spheres[0].radius_squared.at[0];
    const uint8_t *cells = grid->cells;
    const int tick = job->tick;
    for (int word = 0; word < words; word++) {
        uint64_t near = 0, early = 0;
        // Square roots take long to come, and more of them overlap in a short loop of their own.
        for (int i = 0; i < WORD_GROUPS && (sums & PACED); i++) steer(group + i, &kind, quarry, sums);
        for (int i = 0; i < WORD_GROUPS; i++, group++) {
            if (!(sums & PACED)) steer(group, &kind, quarry, sums);
            Float4 x = group->x.all += group->step_x.all;
            Float4 y = group->y.all += group->step_y.all;
            Float4 z = group->z.all += group->step_z.all;
            if (search == SEARCH_CELLS) {
                Int4 at = grid_cells(x, y, z);
                near =
                    shift_in(near, (unsigned)(cells[at[0]] + 2 * cells[at[1]] + 4 * (cells[at[2]] + 2 * cells[at[3]])));
            } else if (search == SEARCH_SPHERE) {
                x -= player.x, y -= player.y, z -= player.z;
                near = shift_in(near, lanes_bits(x * x + y * y + z * z < reach));
            }
            early = shift_in(early, lanes_bits(group->due.all > tick));
        }
        findings->near[word] = near;
        findings->due[word] = ~early;
    }
}

SPECIALISED void move(const KernelJob *job, BulletGroup *groups, int words, Findings *findings, unsigned sums)
{
    if (!job->touches)
        move_words(job, groups, words, findings, sums, SEARCH_NONE);
    else if (job->grid->has_cells)
        move_words(job, groups, words, findings, sums, SEARCH_CELLS);
    else
        move_words(job, groups, words, findings, sums, SEARCH_SPHERE);
}

void kernel_move(const KernelJob *job, BulletGroup *groups, int count, Findings *findings)
{
    const BulletKind *kind = job->kind;
    unsigned sums = (kind->curve != 0 ? CURVES : 0) | (kind->fall != 0 ? FALLS : 0) |
                    (kind->gain != 0 || kind->homing > 0 ? PACED : 0) | (kind->homing > 0 && job->quarry ? HOMES : 0);
    int words = (count + WORD_BULLETS - 1) / WORD_BULLETS;
    *findings = (Findings){0};
    switch (sums) {
    case 0: move(job, groups, words, findings, 0); break;
    case CURVES: move(job, groups, words, findings, CURVES); break;
    case FALLS: move(job, groups, words, findings, FALLS); break;
    case PACED: move(job, groups, words, findings, PACED); break;
    case PACED | HOMES: move(job, groups, words, findings, PACED | HOMES); break;
    default: move(job, groups, words, findings, sums); break;
    }
    uint64_t live = UINT64_MAX >> (words * WORD_BULLETS - count);
    findings->near[words - 1] &= live;
    findings->due[words - 1] &= live;
}
