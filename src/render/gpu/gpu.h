#pragma once

// The renderer's own side of gl.h.

#include "content/assets.h"
#include "render/gpu/gl.h"
#include "render/view.h"

enum { MAX_GPU_OBJECTS = 384, FRAME_BLOCK = 0 };

/// The texture units that the renderer keeps for itself.
enum { UNIT_PATTERNS = 4, UNIT_SHADOW, UNIT_FONT, UNIT_PICTURE };

typedef enum { GPU_PROGRAM, GPU_BUFFER, GPU_VERTEX_ARRAY, GPU_TEXTURE, GPU_FRAMEBUFFER, GPU_RENDERBUFFER } GpuKind;

/// All zeroes is one with no objects.
struct Gpu {
    struct {
        GpuKind kind;
        GLuint name;
    } objects[MAX_GPU_OBJECTS];
    AssetList shaders; // that replace the built-in ones
    RenderStats stats;
    bool failed;
    Error error; // why, if it has
};

GLuint gpu_object(Gpu *gpu, GpuKind kind);
/// Deletes every object.
void gpu_release(Gpu *gpu);

/// Draws triangles from the bound vertex array, unless there are none, and counts the call.
void gpu_draw(Gpu *gpu, int first, int count);

typedef enum { LAYOUT_MODEL, LAYOUT_DECK, LAYOUT_FLAT } Layout;

/// A buffer of Vertex, DeckVertex or FlatVertex, with its vertex array.
typedef struct {
    GLuint array, buffer;
} GpuMesh;

GpuMesh gpu_mesh(Gpu *gpu, Layout layout);
/// Replaces its contents, or with no `data` makes room for gpu_mesh_write.
void gpu_mesh_fill(GpuMesh mesh, const void *data, size_t size, GLenum usage);
void gpu_mesh_write(GpuMesh mesh, size_t offset, const void *data, size_t size);
