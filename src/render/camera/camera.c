#include "render/camera/camera.h"

#include <cglm/cam.h>

#define NEAR_PLANE 0.25f
// Things are culled by `far`, so the plane need only lie beyond whatever pokes out past that.
#define FAR_PLANE_MARGIN 1.5f

Camera camera_make(Vec3 eye, Vec3 target, Vec3 up, float field, float aspect, float far)
{
    Camera camera = {.eye = eye, .far = far, .tan_up = sine(field / 2) / cosine(field / 2)};
    camera.tan_across = camera.tan_up * aspect;
    camera.forward = vec_unit(vec_sub(target, eye), AXIS_X);
    camera.right = vec_unit(vec_cross(camera.forward, up), AXIS_Z);
    camera.up = vec_cross(camera.right, camera.forward);

    mat4 view, projection;
    glm_look(eye.raw, camera.forward.raw, camera.up.raw, view);
    glm_perspective(field, aspect, NEAR_PLANE, far * FAR_PLANE_MARGIN, projection);
    glm_mat4_mul(projection, view, (vec4 *)camera.view_projection);
    return camera;
}

static bool within_planes(float aside, float depth, float tangent, float radius)
{
    return fabsf(aside) - depth * tangent < radius * sqrtf(1 + tangent * tangent);
}

bool camera_sees(const Camera *camera, Vec3 centre, float radius)
{
    Vec3 offset = vec_sub(centre, camera->eye);
    float depth = vec_dot(offset, camera->forward), reach = camera->far + radius;
    return depth > -radius && vec_dot(offset, offset) < reach * reach &&
           within_planes(vec_dot(offset, camera->right), depth, camera->tan_across, radius) &&
           within_planes(vec_dot(offset, camera->up), depth, camera->tan_up, radius);
}

float bounds_distance(const Bounds *bounds, Vec3 point)
{
    Vec3 nearest;
    for (int i = 0; i < 3; i++) nearest.raw[i] = clamp(point.raw[i], bounds->low.raw[i], bounds->high.raw[i]);
    return vec_distance(nearest, point);
}

bool camera_sees_bounds(const Camera *camera, const Bounds *bounds)
{
    if (bounds_distance(bounds, camera->eye) > camera->far) return false;
    Vec3 across = vec_scale(camera->forward, camera->tan_across), upward = vec_scale(camera->forward, camera->tan_up);
    const Vec3 inward[] = {camera->forward, vec_add(across, camera->right), vec_sub(across, camera->right),
                           vec_add(upward, camera->up), vec_sub(upward, camera->up)};
    for (int plane = 0; plane < COUNT_OF(inward); plane++) {
        Vec3 deepest;
        for (int i = 0; i < 3; i++)
            deepest.raw[i] = inward[plane].raw[i] > 0 ? bounds->high.raw[i] : bounds->low.raw[i];
        if (vec_dot(vec_sub(deepest, camera->eye), inward[plane]) < 0) return false;
    }
    return true;
}
