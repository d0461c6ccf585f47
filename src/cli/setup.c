// What the command line asks to ride: the level, the vehicles and their upgrades.

#include "cli/cli.h"

#include <string.h>
#include <sys/stat.h>

bool cli_choose_sim(Call *call, int32_t *sim)
{
    int64_t chosen = *sim;
    if (!cli_number(call, "sim", 1, SIM_VERSION, &chosen)) return false;
    *sim = (int32_t)chosen;
    return true;
}

bool cli_level_setup(Call *call, const char *level, Setup *setup)
{
    struct stat status;
    bool is_built_in = level_find(call->assets, level) || level_find(BUILT_IN_ASSETS, level);
    bool looks_like_name = !strpbrk(level, "./") && strcmp(level, "-") != 0 && stat(level, &status) != 0;
    *setup = setup_for_level(is_built_in || looks_like_name ? level : "");
    setup->tuning = call->assets;
    return cli_choose_sim(call, &setup->sim) &&
           (!mode_is_custom(setup->level) || cli_read_file(call, level, &setup->custom));
}

static bool choose_upgrades(Call *call, Loadout *loadout)
{
    const char *given = cli_option(call, "upgrades");
    const char *at = given;
    for (int upgrade = 0; given && upgrade < UPGRADE_COUNT; upgrade++) {
        int level = at[0] - '0';
        bool is_last = upgrade == UPGRADE_COUNT - 1;
        bool stands_for_all = at == given && strlen(given) == 1;
        if (level < 0 || level > UPGRADE_MAX_LEVEL || !(stands_for_all || at[1] == (is_last ? '\0' : ','))) {
            cli_refuse(call,
                       "--upgrades is \"%.40s\", but must be a level from 0 to %d, or one each for engine, grip and "
                       "suspension, such as 2,0,1",
                       given, UPGRADE_MAX_LEVEL);
            return false;
        }
        for (int kind = 0; kind < VEHICLE_KIND_COUNT; kind++)
            loadout->upgrades[kind][upgrade] = kind == VEHICLE_RUNNER ? 0 : level;
        if (!stands_for_all) at += 2;
    }
    return true;
}

bool cli_choose_vehicles(Call *call, Loadout *loadout)
{
    if (!choose_upgrades(call, loadout)) return false;
    int cursor = 0;
    for (const char *name; (name = cli_next_option(call, "vehicle", &cursor)) != NULL;) {
        const Library *library = library_load(call->arena, call->assets, &call->error);
        if (!library) return false;
        const VehicleSpec *spec = library_vehicle(library, name);
        if (!spec) {
            NameAdvice advice = {.wrong = name};
            for (int i = 0; i < library->vehicle_count; i++) name_advice_add(&advice, library->vehicles[i].name);
            return cli_refuse_name(call, "vehicle", &advice);
        }
        memcpy(loadout->vehicles[spec->kind], spec->name, NAME_SIZE);
    }
    return true;
}

bool cli_script_setup(Call *call, const Script *script, const char *path, Setup *setup)
{
    const Setup *own = script->setup;
    if (own && strcmp(call->operand, path) == 0)
        *setup = *own;
    else if (!cli_level_setup(call, call->operand, setup))
        return false;
    if (own) {
        setup->sim = own->sim;
        setup->loadout = own->loadout;
        setup->tuning = assets_overlay(call->arena, own->tuning, call->assets);
    }
    return cli_choose_sim(call, &setup->sim) && cli_choose_vehicles(call, &setup->loadout);
}
