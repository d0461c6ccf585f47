# The targets sdl_headers, sdl and gles, for either platform. cglm is headers alone.

add_library(sdl_headers INTERFACE)
add_library(sdl INTERFACE)
add_library(gles INTERFACE)
target_link_libraries(sdl INTERFACE sdl_headers)

if(EMSCRIPTEN)
    # build.sh links cglm's headers into this folder, and builds SDL2 into WASM_SDL.
    include_directories(SYSTEM ${CMAKE_BINARY_DIR}/include)
    if(EXISTS ${WASM_SDL}/lib/libSDL2.a)
        target_include_directories(sdl_headers SYSTEM INTERFACE ${WASM_SDL}/include ${WASM_SDL}/include/SDL2)
        target_link_libraries(sdl INTERFACE ${WASM_SDL}/lib/libSDL2.a)
    else()
        target_compile_options(sdl_headers INTERFACE -sUSE_SDL=2)
        target_link_options(sdl INTERFACE -sUSE_SDL=2)
    endif()
    target_link_options(gles INTERFACE -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2)
else()
    find_path(SDL2_HEADERS SDL.h PATH_SUFFIXES SDL2 REQUIRED)
    find_library(SDL2_LIBRARY SDL2 REQUIRED)
    find_library(GLES_LIBRARY GLESv2 REQUIRED)
    target_include_directories(sdl_headers SYSTEM INTERFACE ${SDL2_HEADERS})
    # SDL's headers would otherwise pull in every x86 intrinsic, which doubles the time to compile a file.
    target_compile_definitions(sdl_headers INTERFACE SDL_DISABLE_IMMINTRIN_H)
    target_link_libraries(sdl INTERFACE ${SDL2_LIBRARY})
    target_link_libraries(gles INTERFACE ${GLES_LIBRARY})
    # A test that never opens a window should not pay for loading the window system.
    add_link_options(LINKER:--as-needed)
endif()
