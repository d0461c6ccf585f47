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
    need_packages ccache:ccache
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

# The next two build only what the test files that they are given use. Unit tests are named by their file's stem.
build_native_for_tests() {
    local units
    units=$(sed -n -e 's|^tests/unit/\(.*\)\.c$|\1|p' -e 's|^tests/fuzz/.*|fuzzer|p' <<<"$1")
    need_test_packages
    if [ -n "$units" ]; then
        configure_sanitize
        # shellcheck disable=SC2086 # one target a word
        compile build/sanitize $units
    fi
    if grep -q '^tests/cli/' <<<"$1"; then build_sanitize; fi
    if grep -Eq '^tests/(cli|browser)/' <<<"$1"; then build_targets native clang; fi
}

build_wasm_for_tests() {
    if grep -q '^tests/browser/' <<<"$1"; then build_web; fi
    if grep -Eq '^tests/(cli|browser)/' <<<"$1"; then build_wasm; fi
}

command_test() {
    need_dev_tools
    if [ "${1:-}" = --quick ]; then
        export QUICK=ON
        shift
    fi
    local files
    files=$(node tools/check/test.mjs --list "$@")
    say "Building what the tests need"
    # Each side has stretches, such as downloads and links, that leave a core free for the other.
    build_native_for_tests "$files" &
    local native=$! failed=0
    build_wasm_for_tests "$files" &
    wait $! || failed=1
    wait $native || failed=1
    [ $failed -eq 0 ] || die "the build failed, so no test ran"
    [ $# -gt 0 ] || prepare_lint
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
