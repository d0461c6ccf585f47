// The bike and its rider, who leans, tucks, celebrates and is thrown off.

#include "render/drawer.h"
#include "render/models/bike_model.h"
#include "render/models/figure.h"
#include "render/particles.h"
#include "sim/bike/ride.h"
#include "sim/things/scene.h"

#define TUMBLE_RADIUS 0.35f // m: of the ball that a thrown rider bounces as

/// What a Motion does not say about the player's rider, eased tick by tick.
typedef struct {
    float air;    // 0 on the ground to 1 in flight
    float tuck;   // 1 in a flip or a boost
    float squash; // how far a landing has pressed them down
    Pose thrown;  // of the hips, in a crash
} Posture;

typedef struct {
    BikeModels models;
    Posture last, now;
    float squash_speed;
    bool crashed;
    Vec3 tumble_velocity, tumble_spin;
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

static Posture posture_for(const Motion *motion)
{
    return (Posture){.air = motion->stance == STANCE_AIR, .tuck = motion->flipping ? 1 : motion->boost > 0 ? 0.7f : 0};
}

static void tumble(Bikes *bikes, Stage *stage)
{
    const Motion *motion = &stage->player;
    Pose *body = &bikes->now.thrown;
    if (!bikes->crashed) {
        *body = bikes->last.thrown = pose_join(bike_frame(stage, motion), pose_at(vec(-0.2f, 1.1f, 0)));
        bikes->tumble_velocity = vec_add(vec_along(motion->velocity, motion_right(motion), 1.5f), vec(0, 4.5f, 0));
        bikes->tumble_spin = vec_along(vec_scale(motion_right(motion), -8), motion_forward(motion), 3);
    }
    bikes->tumble_velocity.y -= 1.5f * GRAVITY * TICK_SECONDS;
    body->position = vec_along(body->position, bikes->tumble_velocity, TICK_SECONDS);
    body->rotation = quat_integrate(body->rotation, bikes->tumble_spin, TICK_SECONDS);
    Hit hit;
    if (!world_touch(stage->world, stage->course, body->position, TUMBLE_RADIUS, MASK_GROUND, &hit)) return;
    body->position = vec_along(body->position, hit.normal, hit.distance);
    float closing = lesser(vec_dot(bikes->tumble_velocity, hit.normal), 0);
    bikes->tumble_velocity = vec_scale(vec_along(bikes->tumble_velocity, hit.normal, -1.45f * closing), 0.8f);
}

static void cut(void *state, Stage *stage)
{
    Bikes *bikes = state;
    bikes->now = posture_for(&stage->player);
    bikes->now.thrown = pose_at(vec_along(stage->player.position, AXIS_Y, 1));
    bikes->last = bikes->now;
    bikes->squash_speed = 0;
    bikes->crashed = false;
}

static void observe(void *state, Stage *stage)
{
    Bikes *bikes = state;
    const Motion *motion = &stage->player;
    if (motion->kind != VEHICLE_BIKE) return;
    bikes->last = bikes->now;
    Posture wanted = posture_for(motion), *now = &bikes->now;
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
    if (motion->stance == STANCE_CRASHED) tumble(bikes, stage);
    bikes->crashed = motion->stance == STANCE_CRASHED;
}

static FigurePose riding_figure(const Stage *stage, const BikeBuild *build, const Mount *mount, Posture posture,
                                Pose bars)
{
    const Motion *motion = mount->motion;
    float speed = vec_length(motion->velocity), pace = share_between(speed, 2, 26),
          stand = posture.air * (1 - posture.tuck);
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
    float wave = sine(7 * stage->clock);
    cheering.bend = 0.02f;
    cheering.nod = -0.25f;
    cheering.hands[0] = vec_add(figure.hips, vec(0.1f, 1.0f - 0.1f * wave, -0.5f));
    cheering.hands[1] = vec_add(figure.hips, vec(0.1f, 1.0f + 0.1f * wave, 0.5f));
    return figure_blend(&figure, &cheering, mount->cheer);
}

static FigurePose flailing_figure(float time)
{
    FigurePose figure = {.bend = -0.2f, .nod = -0.3f};
    for (int i = 0; i < 2; i++) {
        float side = i == 0 ? -1 : 1, swing = sine(13 * time + side * 1.3f);
        figure.hands[i] = vec(0.3f * swing, 0.75f, side * 0.6f);
        figure.feet[i] = vec(-0.35f * swing, -0.65f, side * 0.38f);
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
        float size = lesser(4 * boost, 1) * (1 + 0.2f * sine(70 * stage->time + 2 * (float)i));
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
    compose_wheel(stage, build, mount, pose_join(steered, pose_at(front)), FRONT);
    if (motion->boost > 0 && !mount->style.ghost) compose_flames(stage, models, build, frame, motion->boost);

    Posture posture = posture_for(motion);
    if (mount->player) {
        const Posture *last = &bikes->last, *now = &bikes->now;
        float alpha = stage->view.alpha;
        posture = (Posture){lerp(last->air, now->air, alpha),
                            lerp(last->tuck, now->tuck, alpha),
                            lerp(last->squash, now->squash, alpha),
                            {vec_lerp(last->thrown.position, now->thrown.position, alpha),
                             quat_lerp(last->thrown.rotation, now->thrown.rotation, alpha)}};
    }
    bool thrown = mount->player && motion->stance == STANCE_CRASHED;
    FigurePose figure = thrown ? flailing_figure(stage->time) : riding_figure(stage, build, mount, posture, bars);
    figure_draw(stage, thrown ? posture.thrown : frame, &figure, mount->style);
}

const Drawer drawer_bike = {.state_size = sizeof(Bikes),
                            .init = init,
                            .cut = cut,
                            .observe = observe,
                            .mount = compose_mount,
                            .mounts = 1u << VEHICLE_BIKE};
