// Where the scenery becomes another world's. It changes no run.

#include "sim/course/item.h"

typedef struct {
    int32_t world; // Theme
} BorderItem;

static const Field fields[] = {FIELD(BorderItem, world, FIELD_CHOICE, .choices = theme_names), {0}};

static bool build(Builder *builder, Placed *placed)
{
    Course *course = builder->course;
    const BorderItem *border = placed->item->values;
    if (course->border_count == COURSE_MAX_BORDERS)
        return BUILD_FAIL(builder, placed->item, ERROR_MANY_BORDERS, COURSE_MAX_BORDERS);
    course->borders[course->border_count++] = (Border){placed->distance, border->world};
    return true;
}

const ItemKind item_border = {{"border", fields, sizeof(BorderItem)}, .build = build};
