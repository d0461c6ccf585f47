// Sets the props that are awake before the rigid-body solver, with whatever they touch, and reads the result back.

#include "sim/things/prop_contacts.h"

#include "physics/contact.h"
#include "sim/things/areas.h"
#include "sim/things/shell.h"
#include "sim/things/slabs.h"

enum { FIXED_BODY = 0, CONTACT_RESERVE = 6 * MANIFOLD_SIZE };
static const float CONTACT_MARGIN = 0.03f; // m, beyond a tick's travel
static const float ROLLING_DRAG = 1.2f;    // m/s² at the rim, while it touches anything
static const float WATER_DRAG = 2.5f;      // 1/s
static const float BUOYANCY = 2;           // as a multiple of its weight, when it is wholly under
static const float SCOOP = 0.45f;          // how far upward a vehicle at speed throws what it hits
static const float SCOOP_SPEED = 15;       // m/s
static const float BUMP_SPEED = 3;         // m/s: a slower touch is not reported
static const Material BODYWORK = {.bounce = 0.2f, .friction = 0.3f};

typedef struct {
    World *world;
    const Course *course;
    Things *things;
    int body_count, contact_count;
} ContactStep;

static Material material_of(const ContactStep *step, int surface)
{
    return step->course->surfaces[surface].material;
}

/// How far any point of a body may move in a tick.
static float travel_of(const Body *body, float radius)
{
    float turning = body->solid.shape == SHAPE_SPHERE ? 0 : vec_length(body->spin) * radius;
    return (vec_length(body->velocity) + turning) * TICK_SECONDS;
}

static void add_contact(ContactStep *step, RigidContact contact, Material material, Material other)
{
    if (step->contact_count == MAX_PROP_CONTACTS) return;
    contact.friction = material_friction(material, other);
    contact.bounce = material_bounce(material, other);
    step->things->contacts[step->contact_count++] = contact;
}

static RigidContact contact_at(const ContactPoint *point, int body, int other)
{
    return (RigidContact){body, other, point->point, point->normal, .gap = point->gap, .tag = NO_BODY};
}

static void meet_course(ContactStep *step, const Body *body, int slot, float radius)
{
    Material material = material_of(step, body->surface);
    float margin = CONTACT_MARGIN + travel_of(body, radius);
    Manifold manifold;
    contacts_with_mesh(&body->solid, &step->course->mesh, MASK_SOLID, margin, &manifold);
    for (const ContactPoint *point = manifold.points; point < manifold.points + manifold.count; point++)
        add_contact(step, contact_at(point, slot, FIXED_BODY), material, material_of(step, point->surface));

    Scene scene = scene_now(step->world, step->course);
    Bounds bounds = bounds_around(body->solid.centre, radius + margin);
    for (int cursor = 0, index; (index = tree_next(&step->course->thing_setup.slab_tree, &bounds, &cursor)) >= 0;) {
        Body slab = slab_body(&scene, index);
        if (!body_holds(&slab, body->solid.centre, solid_reach(&body->solid, vec(0, -1, 0)))) continue;
        // The slab has had this tick's move, and the prop has not.
        slab.solid.centre = vec_along(slab.solid.centre, slab.velocity, -TICK_SECONDS);
        contacts_with_solid(&body->solid, &slab.solid, margin + travel_of(&slab, slab.solid.half_size.x), &manifold);
        for (const ContactPoint *point = manifold.points; point < manifold.points + manifold.count; point++) {
            RigidContact contact = contact_at(point, slot, FIXED_BODY);
            contact.drift = body_velocity_at(&slab, point->point);
            contact.tag = index;
            add_contact(step, contact, material, material_of(step, slab.surface));
        }
    }
}

/// A pair is met once, when the later of the two joins the solver. Sleepers are met as fixed.
static void meet_props(ContactStep *step, const Body *body, int index)
{
    const Prop *props = step->things->props;
    const PropSpec *specs = step->course->thing_setup.props;
    float travel = CONTACT_MARGIN + travel_of(body, specs[index].radius);
    for (int i = 0; i < step->things->prop_count; i++) {
        Vec3 apart = vec_sub(props[i].position, body->solid.centre);
        float reach = specs[index].radius + specs[i].radius + travel;
        if (props[i].state == PROP_AWAKE) reach += PROP_TOP_SPEED * TICK_SECONDS;
        if (vec_dot(apart, apart) > reach * reach || i == index) continue;
        if (props[i].state != PROP_ASLEEP && props[i].body == FIXED_BODY) continue;

        Body other = prop_body(&props[i], &specs[i]);
        Manifold manifold;
        contacts_with_solid(&body->solid, &other.solid, travel + travel_of(&other, specs[i].radius), &manifold);
        for (const ContactPoint *point = manifold.points; point < manifold.points + manifold.count; point++)
            add_contact(step, contact_at(point, props[index].body, props[i].body), material_of(step, body->surface),
                        material_of(step, other.surface));
    }
}

static void add_prop(ContactStep *step, int index)
{
    const PropSpec *spec = &step->course->thing_setup.props[index];
    Prop *prop = &step->things->props[index];
    float sunk = clamp(0.5f + water_depth_at(step->course, prop->position) / (2 * spec->radius), 0, 1);
    prop->velocity = vec_scale(prop->velocity, 1 - WATER_DRAG * sunk * TICK_SECONDS);
    prop->spin = vec_scale(prop->spin, 1 - WATER_DRAG * sunk * TICK_SECONDS);

    prop->body = step->body_count++;
    Body body = prop_body(prop, spec);
    int first = step->contact_count;
    meet_course(step, &body, prop->body, spec->radius);
    meet_props(step, &body, index);
    bool touches = false;
    for (int i = first; i < step->contact_count; i++) touches |= step->things->contacts[i].gap < CONTACT_MARGIN;
    if (touches) prop->spin = vec_sub(prop->spin, vec_limit(prop->spin, ROLLING_DRAG / spec->radius * TICK_SECONDS));

    step->things->bodies[prop->body] = (RigidBody){
        prop->position, prop->rotation,        prop->velocity, prop->spin, vec(0, GRAVITY * (BUOYANCY * sunk - 1), 0),
        1 / spec->mass, 1 / prop_inertia(spec)};
}

/// A vehicle joins as a mass that does not turn. The runner moves by its own rules, and so is met as fixed.
static int add_vehicle(ContactStep *step, const Vehicle *vehicle)
{
    const Motion *motion = &vehicle->motion;
    RigidBody rigid = {.position = motion->position};
    if (motion->kind != VEHICLE_RUNNER) {
        rigid.velocity = motion->velocity;
        rigid.inverse_mass = 1 / shell_mass(vehicle, step->course);
    }
    int slot = step->body_count++;
    step->things->bodies[slot] = rigid;

    Shell shell = shell_of(vehicle);
    for (int at = 0; at < step->things->awake_count; at++) {
        const Prop *prop = &step->things->props[step->things->awake[at]];
        const PropSpec *spec = &step->course->thing_setup.props[step->things->awake[at]];
        Vec3 closing = vec_sub(rigid.velocity, prop->velocity);
        Vec3 travel = vec_scale(closing, TICK_SECONDS);
        if (prop->body == FIXED_BODY) break;
        if (vec_distance(prop->position, motion->position) > SHELL_REACH + spec->radius + vec_length(travel)) continue;
        Body body = prop_body(prop, spec);
        Hit hit;
        if (!shell_meets(&shell, travel, &body.solid, &hit)) continue;

        float speed = -vec_dot(closing, hit.normal);
        float scoop = rigid.inverse_mass > 0 ? SCOOP * share_between(speed, BUMP_SPEED, SCOOP_SPEED) : 0;
        Vec3 normal = vec_unit(vec_sub(vec_scale(AXIS_Y, scoop), hit.normal), AXIS_Y);
        add_contact(step, (RigidContact){prop->body, slot, hit.point, normal, .gap = hit.distance, .tag = NO_BODY},
                    material_of(step, spec->surface), BODYWORK);
        if (vehicle == &step->world->player && speed > BUMP_SPEED)
            world_emit(step->world, (Event){.type = EVENT_BUMP,
                                            .value = (int)(100 * lesser(speed, SCOOP_SPEED) / 3),
                                            .position = hit.point});
    }
    return slot;
}

static void read_vehicle(const RigidBody *rigid, Motion *motion)
{
    if (rigid->inverse_mass == 0) return;
    // Only the level part is felt: a prop may slow a vehicle, but never spoils a jump by tossing it.
    motion->velocity =
        vec_add(motion->velocity, vec_flatten(vec_sub(rigid->velocity, motion->velocity), motion_up(motion)));
}

void props_collide(World *world, const Course *course)
{
    Things *things = &world->things;
    ContactStep step = {world, course, things, .body_count = 1};
    things->bodies[FIXED_BODY] = (RigidBody){0};
    int moving = 0;
    for (; moving < min_int(things->awake_count, MAX_MOVING_PROPS); moving++) {
        if (step.contact_count > MAX_PROP_CONTACTS - CONTACT_RESERVE) break;
        add_prop(&step, things->awake[moving]);
    }
    int player = add_vehicle(&step, &world->player);
    for (int i = 0; i < world->race.rival_count; i++) add_vehicle(&step, &world->race.rivals[i]);

    rigid_step(things->bodies, step.body_count, things->contacts, step.contact_count, TICK_SECONDS);

    for (int at = 0; at < moving; at++) {
        Prop *prop = &things->props[things->awake[at]];
        const RigidBody *rigid = &things->bodies[prop->body];
        prop->position = rigid->position;
        prop->rotation = rigid->rotation;
        prop->velocity = rigid->velocity;
        prop->spin = rigid->spin;
    }
    read_vehicle(&things->bodies[player], &world->player.motion);
    for (int i = 0; i < world->race.rival_count; i++)
        read_vehicle(&things->bodies[player + 1 + i], &world->race.rivals[i].motion);
    for (const RigidContact *contact = things->contacts; contact < things->contacts + step.contact_count; contact++) {
        if (contact->tag != NO_BODY)
            slab_push(world, course, contact->tag, contact->point, vec_scale(contact->normal, -contact->total));
    }
}
