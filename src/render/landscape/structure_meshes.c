#include "render/landscape/structure_meshes.h"

#include "render/models/structure_model.h"
#include "sim/things/structures.h"

enum { PLACES_A_CALL = 32 }; // as in common.glsl

void structure_meshes_shape(StructureMeshes *meshes, Shaper *shaper, const Course *course)
{
    const ThingSetup *setup = meshes->setup = &course->thing_setup;
    meshes->models = ARENA_NEW(shaper->arena, Model, setup->blueprint_count);
    meshes->places = ARENA_NEW(shaper->arena, StructurePlace, setup->structure_count);
    for (int i = 0; i < setup->blueprint_count; i++) meshes->models[i] = structure_shape(shaper, &setup->blueprints[i]);
}

void structure_meshes_upload(const StructureMeshes *meshes)
{
    size_t total = 0, offset = 0;
    for (int i = 0; i < meshes->setup->blueprint_count; i++) total += (size_t)meshes->models[i].count * sizeof(Vertex);
    gpu_mesh_fill(meshes->mesh, NULL, total, GL_STATIC_DRAW);
    for (int i = 0; i < meshes->setup->blueprint_count; i++) {
        size_t size = (size_t)meshes->models[i].count * sizeof(Vertex);
        if (size > 0) gpu_mesh_write(meshes->mesh, offset, meshes->models[i].vertices, size);
        offset += size;
    }
}

void structure_meshes_place(StructureMeshes *meshes, const World *world, float alpha)
{
    for (int i = 0; i < meshes->setup->structure_count; i++) {
        const Structure *structure = &meshes->setup->structures[i];
        Displacement displacement = structure_at(structure, world, world->things.clock, alpha - 1);
        Vec3 at = vec_add(structure->origin, displacement.shift), paint = colour_channels(structure->paint);
        Quat turn = quat_mul(displacement.turn, structure->rotation);
        meshes->places[i] = (StructurePlace){{at.x, at.y, at.z},
                                             structure->size,
                                             {turn.x, turn.y, turn.z, turn.w},
                                             {paint.x, paint.y, paint.z},
                                             structure->size * meshes->models[structure->blueprint].radius};
    }
}

static bool in_sight(Sight sight, const StructurePlace *place)
{
    Vec3 centre = vec(place->position[0], place->position[1], place->position[2]);
    return place->size > 0 && vec_distance(centre, sight.centre) < sight.radius + place->radius &&
           (!sight.camera || camera_sees(sight.camera, centre, place->radius));
}

void structure_meshes_draw(const StructureMeshes *meshes, Gpu *gpu, PlacedProgram program, Sight sight)
{
    const ThingSetup *setup = meshes->setup;
    if (setup->structure_count == 0) return;
    glUseProgram(program.program);
    glBindVertexArray(meshes->mesh.array);
    for (int blueprint = 0, first = 0; blueprint < setup->blueprint_count; first += meshes->models[blueprint++].count) {
        int vertices = meshes->models[blueprint].count;
        for (int next = 0; next < setup->structure_count;) {
            StructurePlace places[PLACES_A_CALL];
            int count = 0;
            for (; next < setup->structure_count && count < PLACES_A_CALL; next++) {
                if (setup->structures[next].blueprint == blueprint && in_sight(sight, &meshes->places[next]))
                    places[count++] = meshes->places[next];
            }
            if (count == 0) break;
            glUniform4fv(program.places, 3 * count, (const GLfloat *)places);
            glDrawArraysInstanced(GL_TRIANGLES, first, vertices, count);
            gpu_count_draw(gpu, count * vertices / 3, false);
        }
    }
}
