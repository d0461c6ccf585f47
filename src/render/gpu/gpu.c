#include "render/gpu/gpu.h"

#include "render/gpu/batches.h"
#include "render/landscape/roadway.h"

#include <stdio.h>

static void fail(Gpu *gpu, const char *file, const char *reason)
{
    if (!gpu->failed) error_at(&gpu->error, file, (Place){1, 1}, "%s", reason);
    gpu->failed = true;
}

GLuint gpu_object(Gpu *gpu, GpuKind kind)
{
    GLuint name = 0;
    if (gpu->stats.gl_objects == MAX_GPU_OBJECTS) {
        fail(gpu, "render/gpu/gpu.h", "the drawers need more GL objects than MAX_GPU_OBJECTS");
        return name;
    }
    switch (kind) {
    case GPU_PROGRAM: name = glCreateProgram(); break;
    case GPU_BUFFER: glGenBuffers(1, &name); break;
    case GPU_VERTEX_ARRAY: glGenVertexArrays(1, &name); break;
    case GPU_TEXTURE: glGenTextures(1, &name); break;
    case GPU_FRAMEBUFFER: glGenFramebuffers(1, &name); break;
    case GPU_RENDERBUFFER: glGenRenderbuffers(1, &name); break;
    }
    gpu->objects[gpu->stats.gl_objects].kind = kind;
    gpu->objects[gpu->stats.gl_objects++].name = name;
    return name;
}

void gpu_release(Gpu *gpu)
{
    for (int i = 0; i < gpu->stats.gl_objects; i++) {
        GLuint name = gpu->objects[i].name;
        switch (gpu->objects[i].kind) {
        case GPU_PROGRAM: glDeleteProgram(name); break;
        case GPU_BUFFER: glDeleteBuffers(1, &name); break;
        case GPU_VERTEX_ARRAY: glDeleteVertexArrays(1, &name); break;
        case GPU_TEXTURE: glDeleteTextures(1, &name); break;
        case GPU_FRAMEBUFFER: glDeleteFramebuffers(1, &name); break;
        case GPU_RENDERBUFFER: glDeleteRenderbuffers(1, &name); break;
        }
    }
    gpu->stats.gl_objects = 0;
}

static const char *shader_text(Gpu *gpu, const char *name)
{
    char path[TEXT_SIZE];
    snprintf(path, sizeof path, "shaders/%s.glsl", name);
    const Asset *asset = asset_find(gpu->shaders, path);
    if (!asset) asset = asset_find(BUILT_IN_ASSETS, path);
    if (!asset) fail(gpu, path, "there is no such shader");
    return asset ? asset->text : "";
}

static GLuint attach_shader(Gpu *gpu, GLuint program, GLenum type, const char *name, const char *defines)
{
    const char *parts[] = {"#version 300 es\n",        type == GL_VERTEX_SHADER ? "#define VERTEX\n" : "",
                           defines ? defines : "",     "\nprecision highp float;\nprecision highp int;\n",
                           shader_text(gpu, "common"), "\n#line 1\n",
                           shader_text(gpu, name)};
    GLuint shader = glCreateShader(type);
    glShaderSource(shader, COUNT_OF(parts), parts, NULL);
    glCompileShader(shader);
    glAttachShader(program, shader);
    return shader;
}

static void explain_refusal(Gpu *gpu, GLuint program, const GLuint shaders[2], const char *name)
{
    char log[512] = "";
    for (int i = 0; i < 2 && !log[0]; i++) glGetShaderInfoLog(shaders[i], sizeof log, NULL, log);
    if (!log[0]) glGetProgramInfoLog(program, sizeof log, NULL, log);
    char path[TEXT_SIZE];
    snprintf(path, sizeof path, "shaders/%s.glsl", name);
    fail(gpu, path, log[0] ? log : "the graphics driver refused this shader");
}

static void bind_inputs(GLuint program)
{
    static const struct {
        const char *name;
        int unit;
    } samplers[] = {
        {"patterns", UNIT_PATTERNS}, {"shadow_map", UNIT_SHADOW}, {"font", UNIT_FONT}, {"picture", UNIT_PICTURE}};
    GLuint block = glGetUniformBlockIndex(program, "Frame");
    if (block != GL_INVALID_INDEX) glUniformBlockBinding(program, block, FRAME_BLOCK);
    glUseProgram(program);
    for (int i = 0; i < COUNT_OF(samplers); i++) {
        GLint location = glGetUniformLocation(program, samplers[i].name);
        if (location >= 0) glUniform1i(location, samplers[i].unit);
    }
}

GLuint gpu_program(Gpu *gpu, const char *name, const char *defines)
{
    GLuint program = gpu_object(gpu, GPU_PROGRAM);
    GLuint vertex = attach_shader(gpu, program, GL_VERTEX_SHADER, name, defines);
    GLuint fragment = attach_shader(gpu, program, GL_FRAGMENT_SHADER, name, defines);
    glLinkProgram(program);
    GLint linked = GL_FALSE;
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked)
        bind_inputs(program);
    else
        explain_refusal(gpu, program, (GLuint[]){vertex, fragment}, name);
    glDeleteShader(vertex);
    glDeleteShader(fragment);
    return linked ? program : 0;
}

GLuint gpu_buffer(Gpu *gpu)
{
    return gpu_object(gpu, GPU_BUFFER);
}

GLuint gpu_vertex_array(Gpu *gpu)
{
    return gpu_object(gpu, GPU_VERTEX_ARRAY);
}

GLuint gpu_texture(Gpu *gpu, GLenum filter)
{
    GLuint texture = gpu_object(gpu, GPU_TEXTURE);
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, (GLint)filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER, (GLint)filter);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    return texture;
}

void gpu_count_draw(Gpu *gpu, int triangles, bool bullets)
{
    gpu->stats.draw_calls++;
    gpu->stats.bullet_draw_calls += bullets;
    gpu->stats.triangles += triangles;
}

void gpu_draw(Gpu *gpu, int first, int count)
{
    if (count <= 0) return;
    glDrawArrays(GL_TRIANGLES, first, count);
    gpu_count_draw(gpu, count / 3, false);
}

static void attribute(GLuint location, int size, GLenum type, size_t stride, size_t offset)
{
    glEnableVertexAttribArray(location);
    glVertexAttribPointer(location, size, type, type != GL_FLOAT, (GLsizei)stride, (const void *)offset);
}

GpuMesh gpu_mesh(Gpu *gpu, Layout layout)
{
    GpuMesh mesh = {.array = gpu_vertex_array(gpu)};
    mesh.buffer = gpu_buffer(gpu);
    glBindVertexArray(mesh.array);
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffer);
    if (layout == LAYOUT_FLAT) {
        attribute(0, 3, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, position));
        attribute(1, 3, GL_FLOAT, sizeof(FlatVertex), offsetof(FlatVertex, texel));
        attribute(2, 4, GL_UNSIGNED_BYTE, sizeof(FlatVertex), offsetof(FlatVertex, colour));
        return mesh;
    }
    size_t stride = layout == LAYOUT_DECK ? sizeof(DeckVertex) : sizeof(Vertex);
    attribute(0, 3, GL_FLOAT, stride, offsetof(Vertex, position));
    attribute(1, 4, GL_BYTE, stride, offsetof(Vertex, normal));
    attribute(2, 4, GL_UNSIGNED_BYTE, stride, offsetof(Vertex, colour));
    if (layout == LAYOUT_DECK) attribute(3, 4, GL_FLOAT, stride, offsetof(DeckVertex, distance));
    return mesh;
}

void gpu_mesh_fill(GpuMesh mesh, const void *data, size_t size, GLenum usage)
{
    if (size == 0) return;
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffer);
    glBufferData(GL_ARRAY_BUFFER, (GLsizeiptr)size, data, usage);
}

void gpu_mesh_write(GpuMesh mesh, size_t offset, const void *data, size_t size)
{
    if (size == 0) return;
    glBindBuffer(GL_ARRAY_BUFFER, mesh.buffer);
    glBufferSubData(GL_ARRAY_BUFFER, (GLintptr)offset, (GLsizeiptr)size, data);
}
