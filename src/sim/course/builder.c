#include "sim/course/builder.h"

int builder_surface(Builder *builder, Surface surface)
{
    Course *course = builder->course;
    *ARENA_PUSH(builder->arena, course->surfaces, course->surface_count) = surface;
    return course->surface_count - 1;
}

void builder_panel(Builder *builder, Panel panel)
{
    Course *course = builder->course;
    int count = course->panel_count++;
    if ((count & (count - 1)) == 0)
        course->panels = arena_resize(&builder->panel_arena, sizeof(Panel) * (size_t)max_int(2 * count, 1));
    course->panels[count] = panel;
}

void builder_solid(Builder *builder, const Placed *placed, const Vec3 corners[4], Panel like)
{
    like.station = track_station_at(&builder->course->track, placed->distance);
    for (int i = 0; i < 4; i++) {
        Vec3 offset = vec_sub(corners[i], placed->station.position);
        like.corners[i] = corners[i];
        like.distance[i] = placed->distance + vec_dot(offset, placed->station.forward);
        like.side[i] = vec_dot(offset, placed->station.right);
    }
    builder_panel(builder, like);
}

void builder_box(Builder *builder, const Placed *placed, const Box *box, Panel like)
{
    // A corner's bits 0, 1 and 2 say whether it is at the high end of x, y and z.
    static const int faces[6][4] = {{0, 4, 6, 2}, {1, 3, 7, 5}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 2, 3, 1}, {4, 5, 7, 6}};
    for (int face = 0; face < 6; face++) {
        Vec3 corners[4];
        for (int i = 0; i < 4; i++) {
            Vec3 local = box->half_size;
            for (int axis = 0; axis < 3; axis++) local.raw[axis] *= faces[face][i] >> axis & 1 ? 1.0f : -1.0f;
            corners[i] = vec_add(box->centre, quat_rotate(box->rotation, local));
        }
        builder_solid(builder, placed, corners, like);
    }
}

void builder_zone(Builder *builder, const Placed *placed, Box box, Layer layer)
{
    Course *course = builder->course;
    *ARENA_PUSH(builder->arena, course->zones, course->zone_count) = (Zone){box, layer, placed->index};
}

void builder_cue(Builder *builder, const Placed *placed, float distance)
{
    Course *course = builder->course;
    // Items come nearly in order, so each cue is seldom moved far.
    Cue *cue = ARENA_PUSH(builder->arena, course->cues, course->cue_count);
    for (; cue > course->cues && cue[-1].distance > distance; cue--) cue[0] = cue[-1];
    *cue = (Cue){distance, placed->index};
}

Box placed_box(const Placed *placed, Vec3 size)
{
    Vec3 up = placed->station.flags & STRETCH_SHAPED ? quat_rotate(placed->rotation, AXIS_Y) : placed->station.up;
    return (Box){vec_along(placed->position, up, size.y / 2), placed->rotation, vec_scale(size, 0.5f)};
}

void builder_depend(Builder *builder, Hash hash)
{
    builder->course->content_hash = hash_word(builder->course->content_hash, hash);
}

const Terrain *builder_use_terrain(Builder *builder, const char *name)
{
    const Terrain *terrain = library_terrain(builder->course->library, name);
    builder_depend(builder, fields_hash(HASH_START, terrain_fields, terrain));
    return terrain;
}

void builder_use_vehicle(Builder *builder, VehicleKind kind)
{
    builder->course->vehicles_used |= 1u << kind;
    builder_depend(builder, vehicle_spec_hash(HASH_START, &builder->course->vehicles[kind]));
}
