# layer_sources(RESULT FOLDER): the C files under FOLDER, less FOLDER/web/ and, in wasm, less FOLDER/desktop/.
# wasm.cmake adds those to the programs that want them.
function(layer_sources result folder)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_SOURCE_DIR} ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "^${folder}/web/")
    if(EMSCRIPTEN)
        list(FILTER sources EXCLUDE REGEX "^${folder}/desktop/")
    endif()
    set(${result} ${sources} PARENT_SCOPE)
endfunction()

# layer(NAME FOLDER DEPENDENCY...): one library from the C files under FOLDER.
function(layer name folder)
    layer_sources(sources ${folder})
    if(sources)
        add_library(${name} STATIC EXCLUDE_FROM_ALL ${sources})
        target_link_libraries(${name} PUBLIC ${ARGN})
    else()
        add_library(${name} INTERFACE)
        target_link_libraries(${name} INTERFACE ${ARGN})
    endif()
endfunction()

# registry(NAME FOLDER): writes registry/NAME.inc, with ENTRY(stem) for each C file in FOLDER, in name order.
# A table that includes it gains a row when the folder gains a file.
function(registry name folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    set(rows "")
    foreach(source ${sources})
        get_filename_component(stem ${source} NAME_WE)
        string(APPEND rows "ENTRY(${stem})\n")
    endforeach()
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/generated/registry/${name}.inc CONTENT "${rows}")
endfunction()

# embed_assets(TARGET [OPTION]): compiles assets/ into TARGET, as the table that content/assets.h declares.
function(embed_assets target)
    get_target_property(type ${target} TYPE)
    if(type STREQUAL INTERFACE_LIBRARY)
        return()
    endif()
    file(GLOB_RECURSE files CONFIGURE_DEPENDS assets/*)
    set(output ${CMAKE_BINARY_DIR}/generated/${target}_assets.c)
    set(script ${CMAKE_SOURCE_DIR}/tools/cmake/embed_assets.cmake)
    list(JOIN files "\n" listing)
    file(CONFIGURE OUTPUT ${CMAKE_BINARY_DIR}/generated/assets.list CONTENT "${listing}")
    add_custom_command(
        OUTPUT ${output}
        COMMAND ${CMAKE_COMMAND} -DROOT=${CMAKE_SOURCE_DIR}/assets -DOUTPUT=${output} ${ARGN} -P ${script}
        DEPENDS ${files} ${script} ${CMAKE_BINARY_DIR}/generated/assets.list
        VERBATIM)
    target_sources(${target} PRIVATE ${output})
endfunction()
