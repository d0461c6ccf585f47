// Every bullet, in two instanced draw calls: points for the far ones, and quads for the near.

#include "render/bullets/atlas.h"
#include "render/bullets/bullet_lists.h"
#include "render/drawer.h"
#include "render/gpu/gl.h"
#include "render/hud/hud.h"

enum { ATLAS_UNIT, RECORDS_UNIT };
enum { CORNERS = 4, INDICES_A_QUAD = 6, STYLE_VECTORS = 3 };

/// One list's way to the screen.
typedef struct {
    GLuint program, records;
    GLint kinds, rewind, comfort;
} BulletPass;

typedef struct {
    BulletLists *lists;
    AtlasTexel (*texels)[ATLAS_WIDTH];
    uint16_t *indices;
    float styles[MAX_BULLET_KINDS][STYLE_VECTORS][4];
    BulletPass points, quads;
    GLuint atlas, vertex_array;
} Bullets;

static void init(void *state, Shaper *shaper)
{
    static const int corner_order[INDICES_A_QUAD] = {0, 1, 2, 2, 1, 3};
    Bullets *bullets = state;
    bullets->lists = ARENA_NEW(shaper->arena, BulletLists, 1);
    bullets->texels = arena_alloc(shaper->arena, ATLAS_HEIGHT * sizeof *bullets->texels);
    atlas_paint(bullets->texels);
    bullets->indices = ARENA_NEW(shaper->arena, uint16_t, RECORDS_A_ROW * INDICES_A_QUAD);
    for (int i = 0; i < RECORDS_A_ROW * INDICES_A_QUAD; i++)
        bullets->indices[i] = (uint16_t)(i / INDICES_A_QUAD * CORNERS + corner_order[i % INDICES_A_QUAD]);
}

static BulletPass make_pass(Gpu *gpu, const char *defines, int most_records)
{
    GLuint program = gpu_program(gpu, "bullets", defines);
    BulletPass pass = {program, gpu_texture(gpu, GL_NEAREST), -1, -1, -1};
    glTexStorage2D(GL_TEXTURE_2D, 1, GL_RGBA32UI, RECORDS_A_ROW, most_records / RECORDS_A_ROW);
    if (!program) return pass;
    pass.kinds = glGetUniformLocation(program, "kinds");
    pass.rewind = glGetUniformLocation(program, "rewind");
    pass.comfort = glGetUniformLocation(program, "comfort");
    glUseProgram(program);
    glUniform1i(glGetUniformLocation(program, "atlas"), ATLAS_UNIT);
    glUniform1i(glGetUniformLocation(program, "records"), RECORDS_UNIT);
    return pass;
}

static void init_gpu(void *state, Gpu *gpu)
{
    Bullets *bullets = state;
    glActiveTexture(GL_TEXTURE0 + RECORDS_UNIT);
    bullets->points = make_pass(gpu, "#define POINTS\n", BULLET_CAPACITY);
    bullets->quads = make_pass(gpu, NULL, MAX_MARKS + MAX_QUADS);
    glActiveTexture(GL_TEXTURE0 + ATLAS_UNIT);
    bullets->atlas = gpu_texture(gpu, GL_LINEAR);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RG8, ATLAS_WIDTH, ATLAS_HEIGHT, 0, GL_RG, GL_UNSIGNED_BYTE, bullets->texels);
    bullets->vertex_array = gpu_vertex_array(gpu);
    glBindVertexArray(bullets->vertex_array);
    glBindBuffer(GL_ELEMENT_ARRAY_BUFFER, gpu_buffer(gpu));
    glBufferData(GL_ELEMENT_ARRAY_BUFFER, RECORDS_A_ROW * INDICES_A_QUAD * sizeof(uint16_t), bullets->indices,
                 GL_STATIC_DRAW);
    glBindVertexArray(0);
}

static void set_vector(float vector[4], Vec3 first_three, float last)
{
    for (int i = 0; i < 3; i++) vector[i] = first_three.raw[i];
    vector[3] = last;
}

static void set_course(void *state, const Course *course, Shaper *shaper)
{
    (void)shaper;
    Bullets *bullets = state;
    for (int i = 0; i < course->bullet_setup.kind_count; i++) {
        const BulletKind *kind = &course->bullet_setup.kinds[i];
        const BulletType *type = kind->type;
        Vec3 timing = vec(i < FIRST_HARMFUL_KIND ? 0 : (float)kind->arming, type->frame_rate * TICK_SECONDS,
                          type->pulse * TICK_SECONDS);
        set_vector(bullets->styles[i][0], type->colour, type->radius * type->scale);
        set_vector(bullets->styles[i][1], type->second_colour, (float)kind->lifetime);
        set_vector(bullets->styles[i][2], timing,
                   (float)(type->sprite | type->ending << 4 | type->distant << 6 | type->faces_travel << 7));
    }
}

/// Uploads the records, and returns how many rows they fill.
static int begin_pass(const Bullets *bullets, const Stage *stage, const BulletPass *pass, const BulletRecord *records,
                      int count)
{
    int rows = (count + RECORDS_A_ROW - 1) / RECORDS_A_ROW;
    glUseProgram(pass->program);
    glUniform4fv(pass->kinds, stage->course->bullet_setup.kind_count * STYLE_VECTORS, &bullets->styles[0][0][0]);
    glUniform1f(pass->rewind, 1 - stage->view.alpha);
    glUniform2f(pass->comfort, stage->view.high_contrast, stage->view.reduced_motion);
    glBindTexture(GL_TEXTURE_2D, pass->records);
    glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, RECORDS_A_ROW, rows, GL_RGBA_INTEGER, GL_UNSIGNED_INT, records);
    return rows;
}

static void draw(void *state, Stage *stage, Gpu *gpu, Pass pass)
{
    const Bullets *bullets = state;
    BulletLists *lists = bullets->lists;
    if (pass != PASS_CLEAR) return;
    bullet_lists_fill(lists, stage);
    if (lists->bullet_count == 0) return;
    glBindVertexArray(bullets->vertex_array);
    glActiveTexture(GL_TEXTURE0 + ATLAS_UNIT);
    glBindTexture(GL_TEXTURE_2D, bullets->atlas);
    glActiveTexture(GL_TEXTURE0 + RECORDS_UNIT);
    if (lists->point_count > 0) {
        int rows = begin_pass(bullets, stage, &bullets->points, lists->points, lists->point_count);
        glDrawArraysInstanced(GL_POINTS, 0, min_int(lists->point_count, RECORDS_A_ROW), rows);
        gpu_count_draw(gpu, 0, true);
    }
    if (lists->quad_count > 0) {
        int rows = begin_pass(bullets, stage, &bullets->quads, lists->quads, lists->quad_count);
        int indices = min_int(lists->quad_count, RECORDS_A_ROW) * INDICES_A_QUAD;
        glDrawElementsInstanced(GL_TRIANGLES, indices, GL_UNSIGNED_SHORT, NULL, rows);
        gpu_count_draw(gpu, 2 * lists->quad_count, true);
    }
    glActiveTexture(GL_TEXTURE0);
    glBindVertexArray(0);
}

static void hud(void *state, Stage *stage)
{
    const Bullets *bullets = state;
    const Storm *storm = &stage->world->storm;
    if (stage->course->bullet_setup.kind_count == 0) return;
    hud_debug(stage, "IN VIEW %d  DROPPED %d  TURRETS %d", bullets->lists->bullet_count, storm->pool.dropped,
              storm->firing_count);
}

const Drawer drawer_bullets = {
    .state_size = sizeof(Bullets),
    .init = init,
    .init_gpu = init_gpu,
    .set_course = set_course,
    .draw = draw,
    .hud = hud,
};
