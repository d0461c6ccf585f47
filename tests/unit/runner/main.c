// The one program that holds the unit tests. `units NAME` runs the main() of tests/unit/NAME.c, which the build has
// renamed, and `units` lists the names.

#include <stdio.h>
#include <string.h>

#ifdef NDEBUG
#error "the unit tests run with assertions on"
#endif

#define ENTRY(stem) int stem##_main(void);
#include "registry/units.inc"
#undef ENTRY

int main(int count, char **arguments)
{
#define ENTRY(stem) \
    if (count < 2) puts(#stem); \
    if (count == 2 && strcmp(arguments[1], #stem) == 0) return stem##_main();
#include "registry/units.inc"
#undef ENTRY
    if (count < 2) return 0;
    fputs("give one of the names that `units` lists\n", stderr);
    return 2;
}
