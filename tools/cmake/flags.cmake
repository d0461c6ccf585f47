# Compiler flags for every target.

if(EMSCRIPTEN)
    # The download matters most; optimise_wasm() names the exceptions.
    set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")
    add_compile_options(-msimd128)
elseif(HAILRIDER_SANITIZE)
    set(CMAKE_C_FLAGS_RELEASE "-O1 -gline-tables-only")
    set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
    add_compile_options(${sanitizers} -fno-omit-frame-pointer -fsanitize-ignorelist=${CMAKE_CURRENT_LIST_DIR}/unchecked.txt)
    add_link_options(${sanitizers})
else()
    set(CMAKE_C_FLAGS_RELEASE "-O2 -DNDEBUG")
endif()

# No object names the checkout's folder.
add_compile_options(-ffile-prefix-map=${CMAKE_SOURCE_DIR}=.)
# A fused multiply-add rounds once where two operations round twice, so contraction would break replays.
add_compile_options(-Wall -Wextra -Werror -Wshadow -ffp-contract=off -fno-math-errno)
# Without cglm's 16-byte alignment, structs that hold a quaternion have no padding and can be hashed whole.
add_compile_definitions(CGLM_ALL_UNALIGNED)

# The start banner and the desktop window bear the name in branding.json.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS branding.json)
file(READ branding.json branding)
string(JSON name GET "${branding}" name)
string(HEX "${name}" name)
string(REGEX REPLACE "(..)" "\\\\x\\1" name "${name}")
set_source_files_properties(src/app/desktop/window.c src/app/desktop/desktop.c src/render/drawers/track_items.c
                            PROPERTIES COMPILE_DEFINITIONS "GAME_NAME=\"${name}\"")

# without_cglm_simd(TARGET...): cglm's SSE and NEON paths round differently from the scalar one that wasm takes.
function(without_cglm_simd)
    foreach(target ${ARGN})
        get_target_property(type ${target} TYPE)
        if(NOT type STREQUAL INTERFACE_LIBRARY)
            target_compile_options(${target} PRIVATE -U__SSE__ -U__SSE2__ -U__ARM_NEON -U__ARM_NEON_FP)
        endif()
    endforeach()
endfunction()

# optimise_wasm(LEVEL GLOB...): compiles these files for wasm at another optimisation level.
function(optimise_wasm level)
    if(EMSCRIPTEN)
        file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN})
        set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS ${level})
    endif()
endfunction()
