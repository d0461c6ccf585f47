cmake_minimum_required(VERSION 3.21)
project(hailrider C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
endif()
set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")

# A fused multiply-add rounds once where two operations round twice, so contraction would break replays.
add_compile_options(-Wall -Wextra -Werror -Wshadow -ffp-contract=off -fno-math-errno)
# Without cglm's 16-byte alignment, structs that hold a quaternion have no padding and can be hashed whole.
add_compile_definitions(CGLM_ALL_UNALIGNED)
include_directories(src . ${CMAKE_BINARY_DIR}/generated)

include(tools/cmake/layers.cmake)

layer(base src/base m)
layer(content src/content base)
embed_assets(content)
layer(physics src/physics base)
layer(sim src/sim content physics)
registry(pieces src/sim/pieces)
registry(items src/sim/items)
layer(save save sim)
layer(game src/game save)

if(NOT EMSCRIPTEN)
    enable_testing()
    layer(test_support tests/support game cmocka)
    file(GLOB unit_tests CONFIGURE_DEPENDS tests/unit/*.c)
    foreach(source ${unit_tests})
        get_filename_component(name ${source} NAME_WE)
        add_executable(${name} ${source})
        target_link_libraries(${name} test_support)
        add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
    endforeach()
endif()
