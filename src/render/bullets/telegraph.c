#include "render/bullets/telegraph.h"
#include "render/flash.h"

#define LIFT 0.05f           // m above the deck
#define LANE_HALF_WIDTH 0.9f // m
#define LANE_STRIDE 3.0f     // m
#define ARROW_STRIDE 6.0f    // m
#define GUIDE_RANGE 110.0f   // m ahead of the player

enum { ARROWS = 4, MOST_LANE_STRIDES = 40 };

Colour telegraph_colour(const Pattern *pattern)
{
    return colour_from(pattern->volleys[0].type->colour);
}

/// Ticks since the timeline's zero, at the frame's moment.
static float timeline_ticks(const Stage *stage, const Firing *firing)
{
    return (float)(stage->world->tick - firing->zero_tick) - (1 - stage->view.alpha);
}

/// From 0 to 1 between taking aim and firing, then 1 while the burst lasts, and otherwise 0.
static float aim_share(const Stage *stage, const Firing *firing, const Pattern *pattern)
{
    for (int i = 0; i < pattern->volley_count; i++) {
        const Volley *volley = &pattern->volleys[i];
        Shot next;
        if (volley->aim != AIM_ONCE || !volley_next_shot(volley, stage->world->tick - firing->zero_tick, &next))
            continue;
        // The warnings of bursts that follow each other closely would strobe, so they join into one.
        if (next.burst > 0 && ticks_of(volley->period) < FLASH_PERIOD_TICKS) return 1;
        float wait = (float)volley_shot_tick(volley, (Shot){next.burst, 0}) - timeline_ticks(stage, firing);
        return share_between(wait, pattern->warning * TICKS_PER_SECOND, 0);
    }
    return 0;
}

float telegraph_charge(const Stage *stage, const Firing *firing, const Pattern *pattern)
{
    float ticks = timeline_ticks(stage, firing);
    if (ticks < 0) return share_between(ticks, -pattern->warning * TICKS_PER_SECOND, 0);
    float aim = aim_share(stage, firing, pattern);
    return aim < 1 ? aim : 0;
}

static void deck_strip(Stage *stage, const Station *from, const Station *to, float from_side, float to_side,
                       float half_width, Ink ink)
{
    if (!(from->flags & to->flags & STRETCH_FLOOR)) return;
    const Vec3 corners[4] = {
        station_point(from, from_side - half_width, LIFT), station_point(from, from_side + half_width, LIFT),
        station_point(to, to_side + half_width, LIFT), station_point(to, to_side - half_width, LIFT)};
    stage_sheet(stage, corners, ink, ink.alpha);
}

/// A red band down the lane that is about to be fired on. Its edges close in as the moment nears.
static void compose_marked_lane(Stage *stage, const Firing *firing, const Gun *gun, float share)
{
    const Track *track = &stage->course->track;
    float side = firing->mark.side, edge = LANE_HALF_WIDTH * (2 - share);
    Station from = track_sample(track, stage->world->player.spot.distance - LANE_STRIDE);
    for (int i = 0; i < MOST_LANE_STRIDES && from.distance < gun->distance; i++) {
        Station to = track_sample(track, from.distance + LANE_STRIDE);
        deck_strip(stage, &from, &to, side, side, LANE_HALF_WIDTH,
                   (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.15f + 0.3f * share});
        for (int hand = -1; hand <= 1; hand += 2) {
            float at = side + (float)hand * edge;
            deck_strip(stage, &from, &to, at, at, 0.07f, (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.9f});
        }
        from = to;
    }
}

static void compose_aim(Stage *stage, const Firing *firing, const Gun *gun, float share)
{
    bool on_foot = stage->player.kind == VEHICLE_RUNNER;
    Station station = track_sample(
        &stage->course->track, on_foot ? firing->mark.distance : stage->world->player.spot.distance + 4 * LANE_STRIDE);
    Vec3 end = station_point(&station, firing->mark.side, on_foot ? firing->mark.height + 0.9f : LIFT);
    stage_beam(stage, gun->muzzle, end, 0.03f + 0.04f * share, (Ink){SPRITE_SQUARE, COLOUR_BAD, 0.3f + 0.5f * share});
    if (on_foot)
        stage_sprite(stage, end, 1.3f - 0.7f * share, (Ink){SPRITE_RING, COLOUR_BAD, 0.9f});
    else
        compose_marked_lane(stage, firing, gun, share);
}

static void compose_arrow(Stage *stage, float tip, float side, float alpha)
{
    const Track *track = &stage->course->track;
    Station front = track_sample(track, tip), back = track_sample(track, tip - 3.4f);
    Ink ink = {SPRITE_SQUARE, COLOUR_BOOST, alpha};
    deck_strip(stage, &back, &front, side - 1.2f, side - 0.2f, 0.4f, ink);
    deck_strip(stage, &back, &front, side + 1.2f, side + 0.2f, 0.4f, ink);
}

/// Arrows on the deck that lead into the gaps of walls that stand still.
static void compose_guides(Stage *stage, const Volley *volley, const Gun *gun)
{
    bool stands = volley->thrown || volley->type->speed * volley->speed == 0;
    if (volley->gap == 0 || volley->plane != PLANE_ACROSS || !stands) return;
    for (int shot = 0; shot < volley->shots; shot++) {
        float distance = volley_shot_distance(volley, gun, (Shot){0, shot});
        float ahead = distance - stage->world->player.spot.distance;
        if (ahead < 0 || ahead > GUIDE_RANGE) continue;
        for (int i = 0; i < ARROWS; i++) {
            float ripple = flash_beat(stage, 1.4f, (float)i);
            compose_arrow(stage, distance - ARROW_STRIDE * (float)i, volley_shot_side(volley, gun, (Shot){0, shot}),
                          0.75f + 0.2f * ripple);
        }
    }
}

/// A pattern that appears on the road is first drawn there by a sheet of light from its emitter.
static void compose_projection(Stage *stage, const Volley *volley, const Gun *gun, Colour colour, float charge)
{
    if (volley->from != FROM_TRACK) return;
    Station station = track_sample(&stage->course->track, volley_shot_distance(volley, gun, (Shot){0}));
    float top = greater(volley->height + volley->radius + volley->spacing * (float)volley->rows, 3) * charge;
    const Vec3 corners[4] = {
        station_point(&station, -station.width / 2, 0), station_point(&station, station.width / 2, 0),
        station_point(&station, station.width / 2, top), station_point(&station, -station.width / 2, top)};
    stage_sheet(stage, corners, (Ink){SPRITE_SQUARE, colour, 0.7f * charge}, 0);
    stage_beam(stage, gun->muzzle, vec_lerp(corners[2], corners[3], 0.5f), 0.12f, (Ink){SPRITE_SQUARE, colour, charge});
}

void telegraph_compose(Stage *stage, const Firing *firing, const Pattern *pattern, const Gun *gun, float muzzle_radius)
{
    Colour colour = telegraph_colour(pattern);
    float charge = telegraph_charge(stage, firing, pattern), aim = aim_share(stage, firing, pattern);
    if (charge > 0) {
        stage_sprite(stage, gun->muzzle, muzzle_radius * (6 - 4.5f * charge), (Ink){SPRITE_RING, colour, charge});
        if (!stage->view.reduced_motion)
            stage_sprite(stage, gun->muzzle, muzzle_radius * 5 * charge,
                         (Ink){SPRITE_STAR, COLOUR_WHITE | FINISH_GLOW, charge});
    }
    if (aim > 0 && (gun->distance > stage->world->player.spot.distance || stage->player.kind == VEHICLE_RUNNER))
        compose_aim(stage, firing, gun, aim);
    // A boss's walls are left behind it, and are not where its muzzle is now.
    if (stage->course->bullet_setup.emitters[firing->emitter].boss_health > 0) return;
    if (timeline_ticks(stage, firing) < 0) compose_projection(stage, &pattern->volleys[0], gun, colour, charge);
    for (int i = 0; i < pattern->volley_count; i++) compose_guides(stage, &pattern->volleys[i], gun);
}
