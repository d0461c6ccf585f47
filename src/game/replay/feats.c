#include "game/replay/feats.h"

#include "sim/score.h"
#include "sim/things/scene.h"

const char *const feat_names[] = {"flips", "perfects", "doubles", "perfectDoubles", "frontflips", "rolls",  "spins",
                                  "poses", "wheelies", "drifts",  "bounds",         "slides",     "grazes", "deflects",
                                  "combo", "distance", "carrots", "cuts",           "structures", "moving", NULL};

enum { FULL_DRIFT = 3 };

static const float LEAST_CUT = 40; // m of the main line
static const float VERGE = 2;      // m past its edge, within which a rider is still on it
static const float ASTRAY = 15;    // m past its edge, which no wide landing reaches

/// Returns the turns of a flip.
static int note_trick(int32_t feats[FEAT_COUNT], const Event *event)
{
    Trick trick = (Trick)event->detail;
    feats[FEAT_FRONTFLIPS] += trick == TRICK_FRONTFLIP;
    feats[FEAT_ROLLS] += trick == TRICK_ROLL;
    feats[FEAT_SPINS] += trick == TRICK_SPIN;
    feats[FEAT_POSES] += trick >= TRICK_SUPERMAN && trick <= TRICK_NO_HANDER;
    feats[FEAT_WHEELIES] += trick == TRICK_WHEELIE;
    feats[FEAT_BOUNDS] += trick == TRICK_BOUND;
    feats[FEAT_SLIDES] += trick == TRICK_SLIDE;
    return trick == TRICK_BACKFLIP || trick == TRICK_FRONTFLIP ? event->count : 0;
}

Footing feats_footing(const World *world, const Course *course)
{
    const float reach = 1.5f; // m
    const Motion *motion = &world->player.motion;
    if (!motion->grounded) return FOOTING_AIR;
    Vec3 contact = motion->position;
    for (int i = 0; i < motion->wheel_count; i++)
        if (motion->wheels[i].grounded) contact = motion->wheels[i].ground;
    Hit nearest;
    if (!world_touch(world, course, vec_along(contact, motion->ground_normal, 0.1f), reach, MASK_GROUND, &nearest) ||
        !body_is(nearest.body, BODY_SLAB))
        return FOOTING_ROAD;
    return vec_length(nearest.velocity) > 0 ? FOOTING_MOVING : FOOTING_STRUCTURE;
}

/// Whether the player has just come back to the main line from a cut. A fall on the way forfeits it.
static bool ends_cut(FeatTally *tally, const World *world, const Course *course)
{
    TrackSpot spot = world->player.spot;
    float beyond = fabsf(spot.side) - course->track.stations[spot.station].width / 2;
    tally->has_strayed = world->phase != PHASE_CRASHED && !world_reported(world, EVENT_RESPAWN) &&
                         (tally->has_strayed || beyond > ASTRAY);
    if (beyond > VERGE || !world->player.motion.grounded) return false;
    bool is_cut = tally->has_strayed && spot.distance - tally->left_at >= LEAST_CUT;
    tally->has_strayed = false;
    tally->left_at = spot.distance;
    return is_cut;
}

void feats_note(int32_t feats[FEAT_COUNT], FeatTally *tally, const World *world, const Course *course)
{
    int turns = 0;
    bool perfect = false;
    for (const Event *event = world->events; event < world->events + world->event_count; event++) {
        if (event->type == EVENT_TRICK) turns += note_trick(feats, event);
        if (event->type == EVENT_GRAZE) feats[FEAT_GRAZES] += event->count;
        if (event->type == EVENT_DEFLECT) feats[FEAT_DEFLECTS] += event->count;
        feats[FEAT_DRIFTS] += event->type == EVENT_DRIFT && event->detail == FULL_DRIFT;
        feats[FEAT_CARROTS] += event->type == EVENT_SECRET;
        perfect |= event->type == EVENT_LAND && event->count > 0;
    }
    feats[FEAT_FLIPS] += turns;
    feats[FEAT_PERFECTS] += perfect;
    feats[FEAT_DOUBLES] += turns >= 2;
    feats[FEAT_PERFECT_DOUBLES] += turns >= 2 && perfect;
    feats[FEAT_COMBO] = max_int(feats[FEAT_COMBO], score_multiplier(&world->score));
    feats[FEAT_DISTANCE] = (int)world->front.reached;
    if (course->thing_setup.structure_count == 0) return;
    Footing footing = feats_footing(world, course);
    tally->structure_ticks += footing == FOOTING_STRUCTURE || footing == FOOTING_MOVING;
    tally->moving_ticks += footing == FOOTING_MOVING;
    feats[FEAT_STRUCTURES] = tally->structure_ticks / TICKS_PER_SECOND;
    feats[FEAT_MOVING] = tally->moving_ticks / TICKS_PER_SECOND;
    feats[FEAT_CUTS] += ends_cut(tally, world, course);
}
