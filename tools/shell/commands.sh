# shellcheck shell=bash
# The commands of build.sh. Each installs and builds only what it needs.

command_play() {
    say "Building the game"
    build_web
    exec node tools/web/serve.mjs "$@"
}

command_dev() {
    command_play --dev "$@"
}

command_build() {
    [ $# -gt 0 ] || set -- web native wasm
    build_targets "$@"
}

command_quick() {
    export QUICK=ON
    build_targets "${@:-web}"
}

need_dev_tools() {
    need_web_packages
    need_recent_node
    need_node_modules all
}

# clang-tidy reads the generated registries, and for browser-only files Emscripten's headers.
prepare_lint() {
    need_lint_packages
    need_emscripten
    need_wasm_libraries
    configure_native
    compile build/native build.ninja
    export EMSCRIPTEN_SYSROOT
    EMSCRIPTEN_SYSROOT=$("$EMSCRIPTEN_ROOT/em-config" CACHE)/sysroot
}

command_lint() {
    need_dev_tools
    prepare_lint
    node tools/check/lint.mjs "$@"
}

command_format() {
    need_dev_tools
    need_lint_packages
    node tools/check/format.mjs "$@"
}

# Builds only what the chosen tests use; unit tests are named by their file's stem.
build_for_tests() {
    local files units
    files=$(node tools/check/test.mjs --list "$@")
    units=$(sed -n 's|^tests/unit/\(.*\)\.c$|\1|p' <<<"$files")
    if [ -n "$units" ]; then
        configure_sanitize
        # shellcheck disable=SC2086 # one target a word
        compile build/sanitize $units
    fi
    if grep -q '^tests/fuzz/' <<<"$files"; then configure_sanitize && compile build/sanitize fuzzer; fi
    if grep -q '^tests/cli/' <<<"$files"; then build_targets native wasm clang sanitize; fi
    if grep -q '^tests/browser/' <<<"$files"; then build_targets web native; fi
    if grep -Eq '^tests/browser/(platforms|ghosts)' <<<"$files"; then build_targets wasm clang; fi
}

command_test() {
    need_dev_tools
    need_test_packages
    if [ "${1:-}" = --quick ]; then
        export QUICK=ON
        shift
    fi
    if [ $# -eq 0 ]; then
        say "Building the game, the tools and the unit tests"
        prepare_lint
    fi
    build_for_tests "$@"
    node tools/check/test.mjs "$@"
}

command_bench() {
    need_dev_tools
    need_chromium
    build_targets web native wasm
    node tools/check/bench.mjs "$@"
}

command_golden() {
    need_dev_tools
    build_native
    node tests/golden/record.mjs "$@"
}

command_screenshot() {
    need_dev_tools
    need_chromium
    [ -e build/web/index.html ] || build_web
    node tools/web/screenshot.mjs "$@"
}

command_gallery() {
    need_dev_tools
    need_chromium
    build_web
    node tools/web/gallery.mjs "$@"
}

command_package() {
    need_web_packages
    node tools/package/package.mjs --check-arguments "$@"
    need_dev_tools
    need_chromium
    build_web
    node tools/package/package.mjs "$@"
}
