// The browser's store. Its files are the in-memory side of IDBFS; web/store/ decides when they are loaded and synced.

#include "save/web/home.h"

#include "save/store/commit.h"

#include <emscripten/emscripten.h>

// clang-format off
EM_JS(void, tell_page_of_change, (void), { Module["onStoreChange"]?.(); })
// clang-format on

static void on_change(Store *store)
{
    (void)store;
    tell_page_of_change();
}

Store *store_home(void)
{
    static Store *home;
    if (home == NULL) home = store_new(store_host_for_folder(HOME_MOUNT, on_change));
    return home;
}
