cmake_minimum_required(VERSION 3.21)
project(hailrider C)

option(HAILRIDER_SANITIZE "Check memory accesses and undefined behaviour at run time" OFF)
option(HAILRIDER_QUICK "Link wasm without the slow size optimisations" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()

include(tools/cmake/flags.cmake)
include(tools/cmake/libraries.cmake)
include(tools/cmake/layers.cmake)
include_directories(src . ${CMAKE_BINARY_DIR}/generated)

# Each layer may use the ones named after its folder, and what those use.
layer(base src/base m)
layer(content src/content base)
layer(physics src/physics base)
layer(sim src/sim content physics)
layer(save save sim)
layer(game src/game save)
layer(server src/server game)
layer(render src/render game gles)
layer(audio src/audio game sdl_headers)
layer(bench src/bench render)
layer(app src/app bench audio sdl)

without_cglm_simd(base content physics sim save game server bench)
# Later lines win. What is left is at -Os.
optimise_wasm(-Oz src/content/*.c src/app/*.c save/*.c src/game/*.c src/sim/items/*.c src/sim/pieces/*.c src/bench/*.c
              src/render/drawers/*.c src/render/landmarks/*.c src/render/gpu/*.c src/render/models/*.c
              src/render/landscape/*.c src/render/hud/*.c src/render/camera/*.c src/render/gags/*.c
              src/base/json*.c src/base/text.c src/base/error.c src/base/encoding.c
              src/sim/runner/*.c src/sim/flair/*.c src/sim/machines/*.c)
optimise_wasm(-Os src/render/models/model.c src/render/landscape/tile.c src/render/landscape/land.c
              src/render/landscape/noise.c src/bench/bullet_scene.c)
optimise_wasm(-O2 src/base/hash.c src/base/maths.c src/physics/*.c src/sim/bullets/collision/*.c src/sim/bullets/kernel.c
              src/sim/bullets/flight.c src/sim/bullets/pool.c src/render/bullets/bullet_lists.c src/cli/benches/*.c)

registry(pieces src/sim/pieces)
registry(items src/sim/items)
registry(drawers src/render/drawers)
registry(commands src/cli/commands)
registry(benches src/cli/benches)

if(EMSCRIPTEN)
    include(tools/cmake/wasm.cmake)
else()
    include(tools/cmake/native.cmake)
endif()
