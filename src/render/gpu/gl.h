#pragma once

// For drawers with shaders of their own. Objects made here are counted, and freed with the renderer.

#include "base/error.h"

#include <GLES3/gl3.h>

typedef struct Gpu Gpu;

/// Links assets/shaders/NAME.glsl, which holds both stages, under `#ifdef VERTEX` and `#else`. Before it come the
/// version, `defines` (or NULL), high precision and common.glsl. Returns 0 if it is refused; the renderer reports why.
GLuint gpu_program(Gpu *gpu, const char *name, const char *defines);
GLuint gpu_buffer(Gpu *gpu);
GLuint gpu_vertex_array(Gpu *gpu);
/// Leaves it bound to GL_TEXTURE_2D, clamped, with this filter both ways. Drawers may use texture units 0 to 3.
GLuint gpu_texture(Gpu *gpu, GLenum filter);

/// Call after each draw call. `bullets` says whether it drew bullets.
void gpu_count_draw(Gpu *gpu, int triangles, bool bullets);
