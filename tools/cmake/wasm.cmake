# The three wasm programs: the game, which tools/web/bundle.mjs wraps in a page, the tool, which node runs, and the
# server's rules, which web/server/rules.js loads.

# Starting emcc takes as long as compiling a file does, so its clang is called directly, with the flags that it would
# pass. Only emcc knows the flags of its own port of SDL.
if(EXISTS ${WASM_SDL}/lib/libSDL2.a)
    if(NOT WASM_LLVM)
        execute_process(COMMAND ${CMAKE_C_COMPILER} --cflags OUTPUT_VARIABLE flags OUTPUT_STRIP_TRAILING_WHITESPACE
                        COMMAND_ERROR_IS_FATAL ANY)
        execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config LLVM_ROOT OUTPUT_VARIABLE llvm
                        OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
        set(WASM_CFLAGS ${flags} CACHE INTERNAL "")
        set(WASM_LLVM ${llvm} CACHE INTERNAL "")
    endif()
    string(REPLACE <CMAKE_C_COMPILER> "\"${WASM_LLVM}/clang\" ${WASM_CFLAGS}" CMAKE_C_COMPILE_OBJECT
           "${CMAKE_C_COMPILE_OBJECT}")
    set(CMAKE_AR ${WASM_LLVM}/llvm-ar)
    set(CMAKE_RANLIB ${WASM_LLVM}/llvm-ranlib)
endif()

if(HAILRIDER_QUICK)
    add_link_options(-O1 -g2)
else()
    set(CMAKE_C_LINKER_LAUNCHER ${CMAKE_CURRENT_LIST_DIR}/cached_link.sh ${CMAKE_SOURCE_DIR})
endif()
# The stack is as large as a desktop's, so that code which runs there runs here.
add_link_options(-msimd128 -sSTACK_SIZE=8MB -sALLOW_MEMORY_GROWTH)

add_custom_target(web ALL)
file(GLOB page CONFIGURE_DEPENDS web/entry/main.js)
if(page)
    file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS src/app/web/*.c save/web/*.c)
    file(GLOB_RECURSE js_libraries CONFIGURE_DEPENDS web/*.library.js)
    add_executable(web_game ${web_sources} ${CMAKE_CURRENT_LIST_DIR}/sdl_trim.c)
    set_target_properties(web_game PROPERTIES OUTPUT_NAME game SUFFIX .mjs LINK_DEPENDS "${js_libraries}")
    target_link_libraries(web_game app idbfs.js)
    embed_assets(web_game -DLATER=${CMAKE_BINARY_DIR}/generated/later.list)
    # The linker would skip a library's file that only JavaScript calls, and its EMSCRIPTEN_KEEPALIVE exports with it.
    foreach(layer app audio render game save)
        get_target_property(type ${layer} TYPE)
        if(type STREQUAL STATIC_LIBRARY)
            target_sources(web_game PRIVATE $<TARGET_OBJECTS:${layer}>)
        endif()
    endforeach()
    list(TRANSFORM js_libraries PREPEND --js-library=)
    set(runtime UTF8ToString stringToNewUTF8 FS IDBFS HEAPU8 HEAP32 HEAPF32)
    list(JOIN runtime , runtime)
    target_link_options(web_game PRIVATE ${js_libraries} @${CMAKE_CURRENT_LIST_DIR}/game.flags
                        -sEXPORTED_RUNTIME_METHODS=${runtime})
    set_property(TARGET web_game APPEND PROPERTY LINK_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/game.flags)
    add_dependencies(web web_game)
endif()

add_custom_target(tool ALL)
layer_sources(tool_sources src/cli)
if(tool_sources)
    file(GLOB_RECURSE store_sources CONFIGURE_DEPENDS save/desktop/*.c)
    set(prelude ${CMAKE_CURRENT_LIST_DIR}/node_environment.js)
    add_executable(hailrider ${tool_sources} ${store_sources})
    set(decoder ${CMAKE_SOURCE_DIR}/web/bridge/utf16.library.js)
    set_target_properties(hailrider PROPERTIES LINK_DEPENDS "${prelude};${decoder}")
    target_link_libraries(hailrider bench audio server)
    embed_assets(hailrider)
    target_link_options(hailrider PRIVATE -sENVIRONMENT=node -sNODERAWFS -sEXIT_RUNTIME
                        -sEXPORTED_RUNTIME_METHODS=ENV --pre-js=${prelude} --js-library=${decoder})
    add_dependencies(tool hailrider)
    # The tool is CommonJS, but the package that it lies in says that .js files are ES modules.
    file(CONFIGURE OUTPUT package.json CONTENT "{\"type\": \"commonjs\"}\n")
endif()

file(GLOB server_calls CONFIGURE_DEPENDS src/server/web/*.c)
add_executable(server_rules EXCLUDE_FROM_ALL ${server_calls})
set_target_properties(server_rules PROPERTIES OUTPUT_NAME server SUFFIX .wasm LINK_DEPENDS "${decoder}")
target_link_libraries(server_rules server)
embed_assets(server_rules)
# No player downloads it, so it goes without the slow size optimisations. A Cloudflare isolate has 128 MB in all.
target_link_options(server_rules PRIVATE -O1 --no-entry -sSTANDALONE_WASM -sEXPORTED_FUNCTIONS=_calloc,_free
                    -sASSERTIONS=0 -sMAXIMUM_MEMORY=80MB --js-library=${decoder})
