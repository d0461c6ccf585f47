#include "render/particles.h"

#include "render/gpu/batches.h"

#define SKID_SECONDS 8.0f
#define SKID_LIFT 0.025f  // m, against flicker
#define SHAKE_DECAY 0.88f // a tick

static Vec3 random_in_ball(Random *random)
{
    Vec3 point;
    do {
        for (int i = 0; i < 3; i++) point.raw[i] = random_between(random, -1, 1);
    } while (vec_dot(point, point) > 1);
    return point;
}

void particles_add(Stage *stage, Particle particle, int count, float scatter)
{
    Traces *traces = &stage->batches->traces;
    for (int i = 0; i < count; i++) {
        Particle copy = particle;
        copy.velocity = vec_along(copy.velocity, random_in_ball(&traces->random), scatter);
        copy.life *= random_between(&traces->random, 0.7f, 1.2f);
        copy.radius *= random_between(&traces->random, 0.7f, 1.2f);
        traces->particles[traces->next_particle] = (LiveParticle){.particle = copy};
        traces->next_particle = (traces->next_particle + 1) % MAX_PARTICLES;
    }
}

void particles_add_sparks(Stage *stage, Vec3 position, int count)
{
    Particle spark = {.position = position,
                      .velocity = vec_add(vec_scale(stage->player.velocity, 0.8f), vec(0, 2, 0)),
                      .life = 0.45f,
                      .radius = 0.035f,
                      .gravity = GRAVITY,
                      .streak = 0.025f,
                      .ink = {SPRITE_DISC, 0xffc850u | FINISH_GLOW, 1}};
    particles_add(stage, spark, count, 7);
}

void skid_add(Stage *stage, Vec3 from, Vec3 to, Vec3 normal, float width, Colour colour, float alpha)
{
    Traces *traces = &stage->batches->traces;
    Vec3 across = vec_scale(vec_unit(vec_cross(vec_sub(to, from), normal), AXIS_Z), width / 2);
    from = vec_along(from, normal, SKID_LIFT);
    to = vec_along(to, normal, SKID_LIFT);
    traces->skids[traces->next_skid] =
        (Skid){.corners = {vec_sub(from, across), vec_add(from, across), vec_add(to, across), vec_sub(to, across)},
               .ink = {SPRITE_SQUARE, colour, alpha},
               .tick = stage->world->tick};
    traces->next_skid = (traces->next_skid + 1) % MAX_SKIDS;
}

void stage_shake(Stage *stage, float strength)
{
    stage->batches->traces.shake = clamp(strength, stage->batches->traces.shake, 1.5f);
}

void traces_step(Traces *traces)
{
    traces->shake *= SHAKE_DECAY;
    for (int i = 0; i < MAX_PARTICLES; i++) {
        Particle *particle = &traces->particles[i].particle;
        if (traces->particles[i].age >= particle->life) continue;
        traces->particles[i].age += TICK_SECONDS;
        particle->velocity = vec_scale(particle->velocity, 1 / (1 + particle->drag * TICK_SECONDS));
        particle->velocity.y -= particle->gravity * TICK_SECONDS;
        particle->position = vec_along(particle->position, particle->velocity, TICK_SECONDS);
        particle->radius = greater(particle->radius + particle->growth * TICK_SECONDS, 0);
    }
}

static void compose_particle(const LiveParticle *live, Stage *stage)
{
    const Particle *particle = &live->particle;
    Vec3 position = vec_along(particle->position, particle->velocity, (stage->view.alpha - 1) * TICK_SECONDS);
    // One that reaches the lens would hide the road, and cost a screenful of blending.
    float depth = vec_dot(vec_sub(position, stage->camera.eye), stage->camera.forward);
    float near = share_between(depth, 0.8f + 2 * particle->radius, 2 + 4 * particle->radius);
    Ink ink = particle->ink;
    ink.alpha *= near * share_between(live->age / particle->life, 1, 0.4f);
    if (ink.alpha <= 0) return;
    if (particle->streak > 0) {
        // Streaks are what the eye sees of travel, and the eye goes with the rider.
        Vec3 travel = vec_along(particle->velocity, stage->player.velocity, -0.5f);
        stage_beam(stage, position, vec_along(position, travel, -particle->streak), particle->radius, ink);
    } else {
        stage_sprite(stage, position, particle->radius, ink);
    }
}

void traces_compose(const Traces *traces, Stage *stage)
{
    for (int i = 0; i < MAX_SKIDS; i++) {
        const Skid *skid = &traces->skids[i];
        Ink ink = skid->ink;
        ink.alpha *=
            share_between((float)(stage->world->tick - skid->tick) * TICK_SECONDS, SKID_SECONDS, SKID_SECONDS / 2);
        if (ink.alpha > 0 && camera_sees(&stage->camera, skid->corners[0], 2))
            stage_sheet(stage, skid->corners, ink, ink.alpha);
    }
    for (int i = 0; i < MAX_PARTICLES; i++) {
        const LiveParticle *live = &traces->particles[(traces->next_particle + i) % MAX_PARTICLES];
        if (live->age < live->particle.life) compose_particle(live, stage);
    }
}
