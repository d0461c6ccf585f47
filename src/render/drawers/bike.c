// The bike and its rider, who leans, tucks, poses and celebrates.

#include "render/drawer.h"
#include "render/flash.h"
#include "render/models/bike_model.h"
#include "render/models/figure.h"
#include "render/rush.h"
#include "sim/bike/ride.h"

/// What a Motion does not say about the player's rider, eased tick by tick.
typedef struct {
    float air;    // 0 on the ground to 1 in flight
    float tuck;   // 1 in a flip, and more than that at full speed
    float squash; // how far a landing has pressed them down
    float pose;   // how far into the trick pose
} Posture;

typedef struct {
    BikeModels models;
    Posture last, now;
    float squash_speed;
} Bikes;

static void init(void *state, Shaper *shaper)
{
    ((Bikes *)state)->models = bike_models_shape(shaper);
}

// The models' frame, which has its origin on the ground between the wheels.
static Pose bike_frame(const Stage *stage, const Motion *motion)
{
    float height = bike_ride_height(&stage->course->vehicles[VEHICLE_BIKE].bike);
    return pose_join(motion_pose(motion, height), pose_at(vec(0, -height, 0)));
}

static Posture posture_for(const Stage *stage, const Motion *motion)
{
    bool is_flying = motion->stance == STANCE_AIR;
    float tuck = (is_flying ? 0.8f : 1.4f) * rush_of_motion(stage->course, motion);
    return (Posture){.air = is_flying, .tuck = motion->flipping ? 1 : greater(tuck, motion->boost > 0 ? 0.7f : 0)};
}

static void cut(void *state, Stage *stage)
{
    Bikes *bikes = state;
    bikes->now = posture_for(stage, &stage->player);
    bikes->last = bikes->now;
    bikes->squash_speed = 0;
}

static void observe(void *state, Stage *stage)
{
    Bikes *bikes = state;
    const Motion *motion = &stage->player;
    if (motion->kind != VEHICLE_BIKE) return;
    bikes->last = bikes->now;
    Posture wanted = posture_for(stage, motion), *now = &bikes->now;
    now->air = lerp(now->air, wanted.air, 0.15f);
    now->tuck = lerp(now->tuck, wanted.tuck, 0.18f);
    for (int i = 0; i < stage->world->event_count; i++) {
        const Event *event = &stage->world->events[i];
        if (event->type == EVENT_LAND) bikes->squash_speed = clamp((float)event->value / 40, 8, 24);
        if (event->type == EVENT_HIT) bikes->squash_speed = 12;
    }
    // The rider's legs are a spring.
    bikes->squash_speed -= (160 * now->squash + 14 * bikes->squash_speed) * TICK_SECONDS;
    now->squash += bikes->squash_speed * TICK_SECONDS;
    now->pose = stage->world->flair.aerial.pose_share;
}

static FigurePose riding_figure(const Stage *stage, const BikeBuild *build, const Mount *mount, Posture posture,
                                Pose bars)
{
    const Motion *motion = mount->motion;
    float speed = vec_length(motion->velocity), pace = share_between(speed, 2, 26),
          stand = posture.air * greater(1 - posture.tuck, 0);
    FigurePose figure = {.hips =
                             vec(-0.27f + 0.16f * motion->lean + 0.05f * stand - 0.08f * posture.tuck,
                                 1.04f + 0.06f * pace + 0.14f * stand - 0.05f * posture.tuck - 0.14f * posture.squash,
                                 0.16f * motion->bank),
                         .bend = 0.4f + build->crouch + 0.22f * pace + 0.18f * motion->lean + 0.4f * posture.tuck +
                                 0.45f * posture.squash + 0.02f * sine(2.2f * stage->clock),
                         .tilt = 0.3f * motion->bank,
                         .twist = 0.2f * motion->steer,
                         .nod = 0.05f + 0.25f * posture.tuck * motion->lean};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1;
        figure.hands[i] = pose_point(bars, vec(build->grip.x, build->grip.y, side * build->grip.z));
        // The inside foot reaches out through a hard turn, and the left one holds the bike up at rest.
        float out = share_between(side * motion->bank, 0.25f, 0.5f) * (1 - posture.air);
        float down = i == 0 && motion->grounded ? share_between(speed, 1.5f, 0.3f) : 0;
        Vec3 foot = vec_lerp(vec(build->peg.x, build->peg.y, side * build->peg.z), vec(0.35f, 0.42f, side * 0.5f), out);
        figure.feet[i] = vec_lerp(foot, vec(-0.15f, 0, -0.42f), down);
        figure.hips = vec_along(figure.hips, vec(0.05f, -0.07f, -0.07f), down);
    }
    FigurePose cheering = figure;
    figure_cheer(stage, mount->player, &cheering);
    return figure_blend(&figure, &cheering, mount->cheer);
}

/// Each reads by its outline alone, from the side.
static FigurePose posing_figure(FigurePose figure, Trick pose, float time)
{
    float sway = 0.06f * sine(wrap_angle(9 * time));
    if (pose == TRICK_SUPERMAN) {
        figure = (FigurePose){vec(-0.62f, 1.62f + sway, 0), .bend = 1.7f, .nod = -0.1f,
                              .hands = {figure.hands[0], figure.hands[1]},
                              .feet = {vec(-1.5f, 1.8f + 3 * sway, -0.14f), vec(-1.5f, 1.8f - 3 * sway, 0.14f)}};
    } else if (pose == TRICK_CAN_CAN) {
        figure = (FigurePose){vec(-0.12f, 1.32f, 0.12f), .bend = -0.15f, .twist = -0.5f,
                              .hands = {figure.hands[0], vec(-0.6f, 2.2f, 0.4f)},
                              .feet = {vec(0.35f, 0.95f - sway, 0.75f), vec(0.45f, 1.95f + sway, 0.4f)}};
    } else {
        figure = (FigurePose){vec(-0.08f, 1.28f, 0), .bend = -0.45f, .nod = -0.5f,
                              .hands = {vec(-0.15f, 2.3f + sway, -0.6f), vec(-0.75f, 2.05f - sway, 0.55f)},
                              .feet = {figure.feet[0], figure.feet[1]}};
    }
    return figure;
}

static Vec3 hub_place(const Stage *stage, const Motion *motion, int wheel)
{
    Vec3 rest = vec(wheel == FRONT ? BIKE_HALF_WHEELBASE : -BIKE_HALF_WHEELBASE, BIKE_WHEEL_RADIUS, 0);
    if (motion->wheel_count < 2) return rest;
    const BikeSpec *spec = &stage->course->vehicles[VEHICLE_BIKE].bike;
    rest.y += motion->wheels[wheel].hub.y + bike_ride_height(spec) - spec->wheel_radius;
    return rest;
}

static void compose_wheel(Stage *stage, const BikeBuild *build, const Mount *mount, Pose hub, int wheel)
{
    const Motion *motion = mount->motion;
    float turn = motion->wheel_count < 2 ? lesser(vec_length(motion->velocity), 1) * 20 * stage->time
                                         : motion->wheels[wheel].turn;
    stage_model_scaled(stage, &build->wheel, pose_joint(hub, vec(0, 0, 0), AXIS_Z, -wrap_angle(turn)),
                       vec(1, 1, wheel == REAR ? build->tyre : 1), mount->style);
}

static void compose_flames(Stage *stage, const BikeModels *models, const BikeBuild *build, Pose frame, float boost)
{
    for (int i = 0; i < 2; i++) {
        Pose pipe = pose_joint(frame, vec(build->pipe.x, build->pipe.y, i == 0 ? -build->pipe.z : build->pipe.z),
                               AXIS_Z, -0.12f);
        float size = lesser(4 * boost, 1) * (1 + 0.2f * flash_beat(stage, 2.5f, 2 * (float)i));
        stage_model_scaled(stage, &models->flame, pipe, vec(size, 1, 1), (Style){0});
        stage_sprite(stage, pose_point(pipe, vec(-0.25f, 0, 0)), 0.4f * size,
                     (Ink){SPRITE_SOFT, COLOUR_BOOST | FINISH_GLOW, 0.6f});
    }
}

static void compose_mount(void *state, Stage *stage, const Mount *mount)
{
    const Bikes *bikes = state;
    const BikeModels *models = &bikes->models;
    const BikeBuild *build = &models->builds[stage->course->vehicles[VEHICLE_BIKE].shape];
    const Motion *motion = mount->motion;
    if (mount->style.fade <= 0) stage_blob(stage, motion->position, 0.65f);
    if (!stage_sees(stage, motion->position, 1.6f)) return;
    Pose frame = bike_frame(stage, motion);
    stage_model(stage, &build->body, frame, mount->style);

    Vec3 rear = hub_place(stage, motion, REAR), front = hub_place(stage, motion, FRONT);
    stage_model(stage, &models->swing_arm, pose_join(frame, pose_toward(rear, BIKE_PIVOT, AXIS_Y)), mount->style);
    compose_wheel(stage, build, mount, pose_join(frame, pose_at(rear)), REAR);

    // The front end turns about the forks, and by less at speed.
    float lock = lerp(0.5f, 0.14f, share_between(vec_length(motion->velocity), 2, 16));
    Vec3 rake = vec_unit(vec_sub(BIKE_HEAD, vec(BIKE_HALF_WHEELBASE, BIKE_WHEEL_RADIUS, 0)), AXIS_Y);
    Pose bars = pose_join(pose_joint(pose_at(BIKE_HEAD), vec(0, 0, 0), rake, -lock * motion->steer),
                          pose_at(vec_scale(BIKE_HEAD, -1)));
    Pose steered = pose_join(frame, bars);
    stage_model(stage, &build->bars, steered, mount->style);
    stage_model(stage, &models->forks, pose_join(steered, pose_toward(front, BIKE_HEAD, AXIS_X)), mount->style);
    if (!mount->lacks_wheel) compose_wheel(stage, build, mount, pose_join(steered, pose_at(front)), FRONT);
    if (motion->boost > 0 && !mount->style.ghost) compose_flames(stage, models, build, frame, motion->boost);

    if (mount->wrecked) return;
    Posture posture = posture_for(stage, motion);
    if (mount->player) {
        const Posture *last = &bikes->last, *now = &bikes->now;
        float alpha = stage->view.alpha;
        posture = (Posture){lerp(last->air, now->air, alpha), lerp(last->tuck, now->tuck, alpha),
                            lerp(last->squash, now->squash, alpha), lerp(last->pose, now->pose, alpha)};
    }
    FigurePose figure = riding_figure(stage, build, mount, posture, bars);
    FigurePose posing = posing_figure(figure, (Trick)stage->world->flair.aerial.pose, stage->time);
    figure = figure_blend(&figure, &posing, ease(posture.pose));
    figure_draw(stage, frame, &figure, mount->style, figure_mien(stage, mount));
}

const Drawer drawer_bike = {.state_size = sizeof(Bikes),
                            .init = init,
                            .cut = cut,
                            .observe = observe,
                            .mount = compose_mount,
                            .mounts = 1u << VEHICLE_BIKE};
