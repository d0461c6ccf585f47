#include "game/replay/feats.h"

#include "sim/score.h"

const char *const feat_names[] = {"flips",  "perfects", "doubles",  "perfectDoubles", "frontflips", "rolls",
                                  "spins",  "poses",    "wheelies", "drifts",         "bounds",     "slides",
                                  "grazes", "deflects", "combo",    "distance",       "carrots",    NULL};

enum { FULL_DRIFT = 3 };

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

void feats_note(int32_t feats[FEAT_COUNT], const World *world)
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
}
