#include "content/pattern.h"

bool arsenal_load(Arsenal *arsenal, Arena *arena, AssetList assets, Error *error)
{
    (void)arsenal, (void)arena, (void)assets, (void)error;
    return true;
}
