#include "sim/runner/slide.h"

// The capsule moves in steps much shorter than its radius, and after each it is pushed out of its deepest overlap
// first. Seams between faces are never the deepest, so they are never felt.

enum { SLIDES = 4 };
static const float LONGEST_STEP = 0.11f; // m; under ONE_WAY_MARGIN, so that no fall skips a one-way platform
static const float TOLERANCE = 0.002f;   // m of overlap that is let be
static const float WEDGED_DEPTH = 0.03f; // m of overlap left after every slide
static const float SQUEEZED_DEPTH = 0.12f;
static const float SIDEWAYS = 0.3f;     // a normal with less than this in the plane belongs to something beside it
static const float LEDGE_COSINE = 0.5f; // the round foot stands on an edge until its normal is this far from upright
static const float LEDGE_PROBE = 0.05f; // m

Capsule slide_capsule(Vec3 feet, Vec3 up)
{
    return (Capsule){vec_along(feet, up, RUNNER_RADIUS), vec_along(feet, up, RUNNER_HEIGHT - RUNNER_RADIUS),
                     RUNNER_RADIUS};
}

static bool overlap(const Slide *slide, LayerMask mask, Hit *hit)
{
    Capsule capsule = slide_capsule(slide->feet, slide->up);
    return scene_touch(slide->scene, &capsule, mask, hit);
}

static bool is_floor(const Slide *slide, Vec3 normal)
{
    // Only the slope within the plane counts, so a banked curve is as good as a flat one.
    float along = vec_dot(normal, slide->along);
    float up = vec_dot(normal, slide->up);
    return up > SIDEWAYS && up >= slide->floor_cosine * sqrtf(along * along + up * up);
}

/// Whether the capsule's foot is on the edge of a floor. If so, the hit's `face` becomes that floor's.
static bool find_ledge(const Slide *slide, LayerMask mask, Hit *hit)
{
    if (vec_dot(hit->normal, slide->up) < LEDGE_COSINE || vec_dot(hit->normal, hit->face) > 0.9999f) return false;
    Vec3 inward = vec_unit(vec_flatten(vec_scale(hit->normal, -1), slide->up), slide->along);
    Vec3 origin = vec_along(vec_along(hit->point, inward, LEDGE_PROBE), slide->up, 2 * LEDGE_PROBE);
    Hit top;
    if (!scene_cast(slide->scene, &(Sweep){origin, vec_scale(slide->up, -1), 4 * LEDGE_PROBE, 0, mask}, &top))
        return false;
    if (!is_floor(slide, top.face)) return false;
    hit->face = top.face;
    return true;
}

/// The velocity of what was hit, relative to the slide's own frame, along a direction.
static float speed_of(const Slide *slide, const Hit *hit, Vec3 direction)
{
    return vec_dot(vec_sub(hit->velocity, slide->carried), direction);
}

/// Straight up, so that standing on a slope never creeps down it.
static void meet_floor(Slide *slide, const Hit *hit, bool on_edge)
{
    float upright = vec_dot(hit->normal, slide->up);
    float lift = hit->distance / upright;
    if (on_edge) {
        float apart = RUNNER_RADIUS - hit->distance;
        float level_squared = apart * apart * (1 - upright * upright);
        lift = sqrtf(greater(RUNNER_RADIUS * RUNNER_RADIUS - level_squared, 0)) - apart * upright;
    }
    slide->feet = vec_along(slide->feet, slide->up, lift);

    float slope = -vec_dot(hit->face, slide->along) / vec_dot(hit->face, slide->up);
    float resting = speed_of(slide, hit, slide->up) + slope * (slide->run - speed_of(slide, hit, slide->along));
    if (slide->rise > resting && !slide->was_grounded && !slide->grounded) return;
    if (!slide->grounded) slide->impact = greater(resting - slide->rise, 0);
    slide->rise = resting;
    slide->grounded = true;
    slide->floor = *hit;
}

/// Straight back, so that a steep slope cannot be run up, and a head that clips a corner slips round it.
static void meet_wall(Slide *slide, const Hit *hit)
{
    float along = vec_dot(hit->normal, slide->along);
    slide->feet = vec_along(slide->feet, slide->along, hit->distance / along);
    float out = copysignf(1, along);
    float closing = (speed_of(slide, hit, slide->along) - slide->run) * out;
    // A jump that only clips a corner keeps its speed.
    bool clips_corner =
        slide->rise > 0 && vec_dot(hit->normal, slide->up) > 0.1f && vec_dot(hit->normal, hit->face) < 0.99f;
    if (closing <= 0 || clips_corner) return;
    slide->run += closing * out;
    if (body_is(hit->body, BODY_PROP)) {
        slide->shove = *hit;
        slide->shove_speed = closing;
    }
}

static void meet_ceiling(Slide *slide, const Hit *hit)
{
    slide->feet = vec_along(slide->feet, hit->normal, hit->distance);
    // Under a sloping roof, the way on is shut as by a wall.
    float along = vec_dot(hit->normal, slide->along);
    if ((slide->was_grounded || slide->grounded) && along * slide->run < 0 && fabsf(along) > 0.02f) slide->run = 0;
    slide->rise = lesser(slide->rise, speed_of(slide, hit, slide->up));
    slide->bumped_head = true;
}

static void meet(Slide *slide, LayerMask mask, Hit *hit)
{
    float along = vec_dot(hit->normal, slide->along);
    float up = vec_dot(hit->normal, slide->up);
    if (along * along + up * up < SIDEWAYS * SIDEWAYS) {
        slide->feet = vec_along(slide->feet, hit->normal, hit->distance);
    } else if (find_ledge(slide, mask, hit)) {
        meet_floor(slide, hit, true);
    } else if (is_floor(slide, hit->normal)) {
        hit->face = hit->normal;
        meet_floor(slide, hit, false);
    } else if (-up > fabsf(along)) {
        meet_ceiling(slide, hit);
    } else {
        meet_wall(slide, hit);
    }
}

/// Pushes the capsule out of what it overlaps. Returns the depth that is left, and notes whether a slab had a part.
static float resolve(Slide *slide, LayerMask mask, bool *pressed)
{
    Hit hit;
    for (int i = 0; overlap(slide, mask, &hit); i++) {
        *pressed |= body_is(hit.body, BODY_SLAB) && vec_dot(hit.velocity, hit.normal) > 0;
        if (i == SLIDES) return hit.distance;
        if (i > 0 && hit.distance < TOLERANCE) break;
        meet(slide, mask, &hit);
    }
    return 0;
}

/// Returns false if there is no room, and the move has to end.
static bool take_step(Slide *slide, Vec3 offset)
{
    Vec3 before = slide->feet;
    LayerMask mask = slide->mask;
    if (slide->rise > 0 && !slide->was_grounded && !slide->grounded) mask &= ~(LayerMask)LAYER_PLATFORM;
    bool pressed = false;
    slide->feet = vec_add(before, offset);
    float depth = resolve(slide, mask, &pressed);
    // A prop cannot crush: it is the one that has to give way.
    if (depth > WEDGED_DEPTH && (mask & LAYER_PROP)) depth = resolve(slide, mask & ~(LayerMask)LAYER_PROP, &pressed);
    if (depth <= WEDGED_DEPTH) return true;

    slide->feet = before;
    slide->squeezed = pressed && depth > SQUEEZED_DEPTH;
    if (!pressed && !slide->grounded && slide->rise <= 0) {
        // Caught between two steep slopes, it can still jump out.
        slide->grounded = true;
        slide->floor = (Hit){.point = before, .normal = slide->up, .face = slide->up, .body = NO_BODY};
    }
    slide->run = slide->rise = 0;
    return false;
}

static Vec3 travel_of(const Slide *slide, Vec3 extra)
{
    Vec3 velocity = vec_along(vec_along(slide->carried, slide->along, slide->run), slide->up, slide->rise);
    return vec_along(extra, velocity, TICK_SECONDS);
}

void slide_move(Slide *slide, Vec3 extra)
{
    int steps = 1 + (int)(vec_length(travel_of(slide, extra)) / LONGEST_STEP);
    for (int i = 0; i < steps; i++)
        if (!take_step(slide, vec_limit(vec_scale(travel_of(slide, extra), 1 / (float)steps), 2 * LONGEST_STEP)))
            return;
}

void slide_snap(Slide *slide, float reach)
{
    Slide trial = *slide;
    trial.grounded = false;
    int steps = (int)ceilf(reach / LONGEST_STEP);
    for (int i = 0; i < steps && !trial.grounded; i++)
        if (!take_step(&trial, vec_scale(slide->up, -reach / (float)steps))) return;
    if (!trial.grounded) return;
    // Lowered to feel for the floor, the foot can meet a small step as a wall, which must not end a sprint.
    if (slide->scene->course->rules->runner_sprints && trial.run != slide->run) {
        trial.run = slide->run;
        trial.feet = vec_along(slide->feet, slide->up, vec_dot(vec_sub(trial.feet, slide->feet), slide->up));
    }
    *slide = trial;
}
