# Adds the fuzzer to a build. tests/fuzz/fuzzer.mjs passes this file as CMAKE_PROJECT_INCLUDE.

add_compile_options(-fsanitize=fuzzer-no-link)

function(add_fuzzer)
    add_executable(fuzzer tests/fuzz/targets.c tests/fuzz/mutator.c)
    target_link_libraries(fuzzer game)
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    without_cglm_simd(fuzzer)
endfunction()

# The layers that it links do not exist yet.
cmake_language(DEFER CALL add_fuzzer)
