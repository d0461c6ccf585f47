#include "save/store/host.h"

#include <sys/random.h>
#include <time.h>
#include <unistd.h>

static Stamp system_now(void)
{
    struct timespec now = {0};
    clock_gettime(CLOCK_REALTIME, &now);
    return (Stamp)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

StoreHost store_host_for_folder(const char *root, void (*on_change)(Store *store))
{
    Id seed = 0;
    if (getentropy(&seed, sizeof seed) != 0) seed = hash_word((Id)system_now(), (Id)getpid());
    return (StoreHost){.files = folder_files(root), .seed = seed, .now = system_now, .on_change = on_change};
}
