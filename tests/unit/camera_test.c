// What a player can rely on from the camera, whatever the course.

#include "render/camera/director.h"
#include "render/models/model.h"
#include "sim/flair/aerial.h"
#include "tests/support/rig.h"

#define WIDE ((View){.width = 640, .height = 360, .alpha = 1})
#define TALL ((View){.width = 390, .height = 844, .alpha = 1})
#define PHONE ((View){.width = 375, .height = 553, .alpha = 1})

static const char *const JUMP = "{'piece':'straight','length':90},{'piece':'ramp','length':14,'rise':4},"
                                "{'piece':'gap','length':10,'rise':-4},{'piece':'straight','length':160}";
static const char *const LOOP =
    "{'piece':'straight','length':120},{'piece':'loop','radius':8},{'piece':'straight','length':60}";

typedef struct {
    Rig *rig;
    Director director;
    Arena arena;
    Bot *bot;
} Shoot;

static Shoot shoot_open(Rig *rig)
{
    Shoot shoot = {.rig = rig};
    shoot.bot = bot_new(&shoot.arena, (BotOptions){.kind = BOT_CASUAL, .seed = 1});
    director_cut(&shoot.director, rig->world, rig->course);
    return shoot;
}

static void shoot_close(Shoot *shoot)
{
    arena_free(&shoot->arena);
    rig_close(shoot->rig);
}

static Camera look(const Shoot *shoot, View view)
{
    return director_camera(&shoot->director, shoot->rig->world, shoot->rig->course, &view, 0, 0, 300);
}

static Camera step(Shoot *shoot, Input input)
{
    rig_step(shoot->rig, input);
    director_step(&shoot->director, shoot->rig->world, shoot->rig->course);
    return look(shoot, WIDE);
}

static Camera step_bot(Shoot *shoot)
{
    return step(shoot, bot_input(shoot->bot, shoot->rig->world, shoot->rig->course));
}

static Vec3 rider(const Shoot *shoot)
{
    return vehicle_centre(&shoot->rig->world->player);
}

/// From -1 to 1 across the picture, and from -1 to 1 up it.
static Point in_picture(const Camera *camera, Vec3 point)
{
    Vec3 sight = vec_sub(point, camera->eye);
    float depth = vec_dot(sight, camera->forward);
    assert_true(depth > 0);
    return (Point){vec_dot(sight, camera->right) / (depth * camera->tan_across),
                   vec_dot(sight, camera->up) / (depth * camera->tan_up)};
}

/// The share of the picture's height that a rider of 1.75 m takes.
static float rider_share(const Shoot *shoot, const Camera *camera)
{
    return 1.75f / (2 * camera->tan_up * vec_dot(vec_sub(rider(shoot), camera->eye), camera->forward));
}

static bool is_hidden(const Shoot *shoot, const Camera *camera)
{
    Vec3 head = vec_along(rider(shoot), camera->up, 0.3f), sight = vec_sub(head, camera->eye);
    Sweep ray = {
        .origin = camera->eye, .direction = vec_unit(sight, AXIS_X), .length = vec_length(sight), .mask = LAYER_WORLD};
    Hit hit;
    return mesh_cast(&shoot->rig->course->mesh, &ray, &hit);
}

static void the_rider_stays_in_view_and_unhidden_on_every_vehicle(void **state)
{
    (void)state;
    static const char *const COURSE =
        "{'piece':'straight','length':60,'rails':'both','items':[{'item':'kicker','at':40,'tall':1.5}]},"
        "{'piece':'curve','angle':150,'radius':35,'bank':25},{'piece':'straight','length':50,'rise':12},"
        "{'piece':'straight','length':40,'rise':-12},{'piece':'curve','angle':-120,'radius':25},"
        "{'piece':'ramp','length':10,'rise':2},{'piece':'gap','length':4,'rise':-5},{'piece':'straight','length':80}";
    for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++) {
        const char *name = vehicle_kind_names[kind];
        Shoot shoot = shoot_open(rig_track(name, "%s", COURSE));
        for (int tick = 0; tick < 1500; tick++) {
            Camera wide = step_bot(&shoot), tall = look(&shoot, TALL);
            if (shoot.rig->world->phase != PHASE_RIDING) continue;
            if (!camera_sees(&wide, rider(&shoot), 0) || !camera_sees(&tall, rider(&shoot), 0))
                fail_msg("%s, tick %d: the rider is out of the picture", name, tick);
            if (is_hidden(&shoot, &wide)) fail_msg("%s, tick %d: the rider is behind the track", name, tick);
        }
        shoot_close(&shoot);
    }
}

static void the_horizon_stays_level_through_a_flip(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("bike", "%s", JUMP));
    for (int tick = 0; tick < 520; tick++) {
        const Motion *motion = shoot.rig->motion;
        bool lean = motion->stance == STANCE_AIR && motion->flip < 300 * DEGREES;
        Camera camera = step(&shoot, input_make(1, 0, 0, lean ? BUTTON_ACTION : 0));
        assert_true(camera.forward.x > 0 && camera.up.y > 0.8f);
        assert_between(camera.right.y, -0.15, 0.15);
    }
    assert_int_equal(rig_count(shoot.rig, EVENT_TRICK, TRICK_BACKFLIP), 1);
    shoot_close(&shoot);
}

static void a_trick_is_seen_from_the_side_and_the_landing_from_behind(void **state)
{
    (void)state;
    for (int kind = VEHICLE_BIKE; kind <= VEHICLE_KART; kind++) {
        Shoot shoot = shoot_open(rig_track(vehicle_kind_names[kind], "%s", JUMP));
        View calm = WIDE;
        calm.reduced_motion = true;
        float widest = 0, calmest = 0;
        for (int since_landing = 0; since_landing < 10;) {
            Camera camera = step(&shoot, THROTTLE);
            Vec3 offset = vec_sub(rider(&shoot), camera.eye), gentle = vec_sub(rider(&shoot), look(&shoot, calm).eye);
            float swing = fabsf(arctangent(offset.z, offset.x));
            since_landing += rig_count(shoot.rig, EVENT_LAND, ANY_DETAIL) > 0;
            widest = greater(widest, swing);
            calmest = greater(calmest, fabsf(arctangent(gentle.z, gentle.x)));
            assert_true(camera.right.z > 0.3f); // right is still to the right
            if (since_landing > 0) assert_between(swing / DEGREES, 0, 12);
            // A rider of 1.75 m, against the picture's height there.
            float height = 2 * vec_dot(offset, camera.forward) * camera.tan_up;
            if (swing > 50 * DEGREES) assert_between(1.75f / height, 1.0 / 6, 0.5);
            // A phone held upright shows the tail too, and a rider stretched out over it.
            Camera upright = look(&shoot, PHONE);
            if (swing > 50 * DEGREES) assert_true(camera_sees(&upright, vec_along(rider(&shoot), AXIS_X, -1.6f), 0));
        }
        assert_between(widest / DEGREES, 50, 80);
        assert_between(calmest / widest, 0.1, 0.5);
        shoot_close(&shoot);
    }
}

static void a_jump_keeps_the_rider_near_the_middle_and_the_landing_in_the_picture(void **state)
{
    (void)state;
    static const char *const CLIFF = "{'piece':'straight','length':90},{'piece':'ramp','length':14,'rise':4},"
                                     "{'piece':'gap','length':10,'rise':-30},{'piece':'straight','length':260}";
    // The last two are the halves that two players get.
    const View views[] = {
        WIDE, PHONE, TALL, {.width = 640, .height = 720, .alpha = 1}, {.width = 1280, .height = 360, .alpha = 1}};
    for (int ride = 0; ride < 6; ride++) {
        Shoot shoot = shoot_open(rig_track(vehicle_kind_names[VEHICLE_BIKE + ride / 2], "%s", ride % 2 ? CLIFF : JUMP));
        const Rig *rig = shoot.rig;
        Camera last = look(&shoot, PHONE);
        int flown = 0;
        while (flown == 0 || rig->motion->stance == STANCE_AIR) {
            step(&shoot, THROTTLE);
            Camera upright = look(&shoot, PHONE);
            if (flown > 0) assert_between(vec_dot(upright.forward, last.forward), cosine(6 * DEGREES), 1.001);
            last = upright;
            if (rig->motion->stance != STANCE_AIR || rig->world->player.spot.distance < 100) continue;
            flown++;
            Landing landing = landing_predict(rig->world, rig->course, &rig->world->player, 0.5f);
            for (int i = 0; i < COUNT_OF(views); i++) {
                Camera camera = look(&shoot, views[i]);
                Point place = in_picture(&camera, rider(&shoot));
                assert_between(place.x, -0.3, 0.3);
                assert_between(place.y, -0.45, 0.3);
                if (flown < 20 || landing.outlook == OUTLOOK_NO_GROUND) continue;
                place = in_picture(&camera, landing.point);
                assert_between(place.x, -0.92, 0.92);
                assert_between(place.y, -0.92, 0.92);
            }
        }
        assert_true(flown > 60);
        shoot_close(&shoot);
    }
}

static void an_upright_phone_shows_a_large_runner_and_the_road_ahead(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("runner", "{'piece':'straight','length':100}"));
    for (int tick = 0; tick < 240; tick++) {
        step_bot(&shoot);
        Camera camera = look(&shoot, PHONE);
        assert_between(553 * rider_share(&shoot, &camera), 75, 110);
        assert_between(in_picture(&camera, rider(&shoot)).x, -0.5, 0);
        assert_true(camera_sees(
            &camera, vec_along(rider(&shoot), AXIS_X, shoot.rig->course->vehicles[VEHICLE_RUNNER].top_speed), 0));
    }
    shoot_close(&shoot);
}

static void at_175_the_eye_is_lower_and_sees_far_wider_than_at_108(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("bike", "{'piece':'straight','length':600}"));
    Camera cameras[2];
    for (int i = 0; i < 2; i++) {
        shoot.rig->world->player.motion.velocity = vec((i ? 175 : 108) / 3.6f, 0, 0);
        director_cut(&shoot.director, shoot.rig->world, shoot.rig->course);
        cameras[i] = look(&shoot, WIDE);
    }
    assert_between(cameras[1].tan_up / cameras[0].tan_up, 1.3, 1.4);
    assert_between(cameras[0].eye.y - cameras[1].eye.y, 0.4, 0.7);
    assert_between(rider_share(&shoot, &cameras[1]) / rider_share(&shoot, &cameras[0]), 0.85, 1.1);
    View calm = WIDE;
    calm.reduced_motion = true;
    assert_true(look(&shoot, calm).tan_up < cameras[0].tan_up);
    shoot_close(&shoot);
}

static void it_follows_over_the_top_of_a_loop_without_a_jerk(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("bike", "%s", LOOP));
    Camera last = look(&shoot, WIDE);
    float lowest_up = 1;
    while (shoot.rig->world->phase == PHASE_RIDING) {
        Camera camera = step(&shoot, THROTTLE);
        assert_between(vec_dot(camera.forward, last.forward), cosine(6 * DEGREES), 1.001);
        assert_false(is_hidden(&shoot, &camera));
        assert_true(camera_sees(&camera, rider(&shoot), 0));
        lowest_up = lesser(lowest_up, camera.up.y);
        last = camera;
    }
    assert_int_equal(shoot.rig->world->phase, PHASE_FINISHED);
    assert_between(lowest_up, -1.001, -0.9);
    assert_between(last.up.y, 0.9, 1);
    shoot_close(&shoot);
}

static void the_view_widens_with_speed_and_the_rider_stays_large(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("bike", "{'piece':'straight','length':600}"));
    Camera rest = look(&shoot, WIDE), fast = rest;
    for (int tick = 0; tick < 480; tick++) fast = step(&shoot, THROTTLE);
    assert_between(fast.tan_up / rest.tan_up, 1.15, 1.4);
    const float rider_height = 1.8f;
    assert_between(rider_height / (2 * fast.tan_up * vec_distance(fast.eye, rider(&shoot))), 0.22, 0.4);
    shoot_close(&shoot);
}

static void a_cut_lands_close_to_where_following_would_be(void **state)
{
    (void)state;
    Shoot shoot =
        shoot_open(rig_track("car", "{'piece':'straight','length':60},{'piece':'curve','angle':90,'radius':150}"));
    Camera followed = look(&shoot, WIDE);
    for (int tick = 0; tick < 500; tick++) followed = step_bot(&shoot);
    director_cut(&shoot.director, shoot.rig->world, shoot.rig->course);
    assert_between(vec_distance(look(&shoot, WIDE).eye, followed.eye), 0, 0.6);
    shoot_close(&shoot);
}

static void a_relay_sweeps_round_to_the_side_view(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(
        rig_track("bike", "{'piece':'straight','length':200,'items':[{'item':'relay','at':50,'vehicle':'runner'}]}"));
    Camera last = look(&shoot, WIDE);
    for (int tick = 0; tick < 330; tick++) {
        Camera camera = step(&shoot, THROTTLE);
        assert_between(vec_dot(camera.forward, last.forward), cosine(7 * DEGREES), 1.001);
        last = camera;
        Camera tall = look(&shoot, TALL);
        assert_true(camera_sees(&tall, rider(&shoot), -0.5f));
    }
    assert_int_equal(shoot.rig->motion->kind, VEHICLE_RUNNER);
    // Running along the track goes to the right of the picture.
    assert_between(last.right.x, 0.95, 1.001);
    shoot_close(&shoot);
}

static void a_side_view_keeps_its_distance_as_the_runner_jumps_onto_a_block(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("runner", "{'piece':'straight','length':40,'width':6,'items':["
                                                 "{'item':'block','at':15,'length':5,'tall':2.4,'width':0}]}"));
    for (int tick = 0; tick < 200; tick++) {
        Camera camera = step_bot(&shoot);
        assert_between(vec_distance(camera.eye, rider(&shoot)), 10, 14);
    }
    assert_true(shoot.rig->world->player.spot.distance > 15);
    shoot_close(&shoot);
}

static void reduced_motion_has_no_shake(void **state)
{
    (void)state;
    Shoot shoot = shoot_open(rig_track("bike", "%s", JUMP));
    View view = WIDE;
    assert_between(
        vec_distance(director_camera(&shoot.director, shoot.rig->world, shoot.rig->course, &view, 0, 1, 300).forward,
                     look(&shoot, view).forward),
        0.005, 0.1);
    view.reduced_motion = true;
    assert_between(
        vec_distance(director_camera(&shoot.director, shoot.rig->world, shoot.rig->course, &view, 0, 1, 300).forward,
                     look(&shoot, view).forward),
        0, 0);
    shoot_close(&shoot);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_rider_stays_in_view_and_unhidden_on_every_vehicle),
        cmocka_unit_test(the_horizon_stays_level_through_a_flip),
        cmocka_unit_test(a_trick_is_seen_from_the_side_and_the_landing_from_behind),
        cmocka_unit_test(a_jump_keeps_the_rider_near_the_middle_and_the_landing_in_the_picture),
        cmocka_unit_test(an_upright_phone_shows_a_large_runner_and_the_road_ahead),
        cmocka_unit_test(at_175_the_eye_is_lower_and_sees_far_wider_than_at_108),
        cmocka_unit_test(it_follows_over_the_top_of_a_loop_without_a_jerk),
        cmocka_unit_test(the_view_widens_with_speed_and_the_rider_stays_large),
        cmocka_unit_test(a_cut_lands_close_to_where_following_would_be),
        cmocka_unit_test(a_relay_sweeps_round_to_the_side_view),
        cmocka_unit_test(a_side_view_keeps_its_distance_as_the_runner_jumps_onto_a_block),
        cmocka_unit_test(reduced_motion_has_no_shake),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
