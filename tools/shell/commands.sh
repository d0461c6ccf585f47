# shellcheck shell=bash
# The commands of build.sh. Each installs and builds only what it needs.

command_play() {
    say "Building the game"
    build_targets web server
    exec node tools/web/serve.mjs "$@"
}

command_dev() {
    command_play --dev "$@"
}

command_build() {
    if [ $# -eq 0 ] && is_macos; then set -- web server wasm; fi
    [ $# -gt 0 ] || set -- web server native wasm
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
    write_call_header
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

# Prints what these test files need, a word a line. A file asks for a build of the tool by holding its name in quotes.
needs_of_tests() {
    local file
    for file in "$@"; do
        case $file in
            tests/unit/*) echo units && continue ;;
            tests/fuzz/*) echo fuzzer && continue ;;
            tests/tools/lint.*) echo linters && continue ;;
            tests/browser/*) printf '%s\n' web gcc ;;
            tests/cli/*) echo gcc ;;
            tests/server/*) printf '%s\n' server gcc ;;
            *) continue ;;
        esac
        grep -Eo '"(clang|sanitize|wasm)"' "$file" | tr -d '"' || true
        if grep -q support/server.mjs "$file"; then echo server; fi
        if grep -q ffprobe "$file"; then echo ffmpeg; fi
        if grep -q glslangValidator "$file"; then echo glslang; fi
        if grep -Eq 'Xvfb|openIn(Firefox|WebKit)' "$file"; then echo windows; fi
    done | sort -u
}

tests_need() { grep -qx "$1" <<<"$HAILRIDER_PREPARED"; }

# build_native_for_tests FILE...
build_native_for_tests() {
    local targets=()
    if tests_need gcc; then build_native; fi
    if tests_need clang; then build_clang; fi
    if tests_need units; then targets+=(units); fi
    if tests_need fuzzer; then targets+=(fuzzer); fi
    if tests_need sanitize; then targets+=(tool); fi
    [ ${#targets[@]} -gt 0 ] || return 0
    configure_sanitize "$(printf '%s\n' "$@" | sed -n 's|^tests/unit/\(.*\)\.c$|\1|p' | paste -sd ';' -)"
    compile build/sanitize "${targets[@]}"
}

build_wasm_for_tests() {
    if tests_need web; then build_web; fi
    if tests_need server; then build_server; fi
    if tests_need wasm; then build_wasm; fi
}

install_browsers_for_tests() {
    if tests_need web; then need_chromium; fi
    if tests_need ffmpeg; then need_packages ffmpeg:ffmpeg; fi
    if tests_need glslang; then need_packages glslang-tools:glslangValidator; fi
    if tests_need windows; then need_windows; fi
}

command_test() {
    # All that compiling needs comes first and at once, so that the browsers can install while it goes on.
    need_packages "${WEB_PACKAGES[@]}" "${NATIVE_PACKAGES[@]}" "${CLANG_PACKAGES[@]}" ccache:ccache
    need_dev_tools
    if [ "${1:-}" = --quick ]; then
        export QUICK=ON
        shift
    fi
    local files job jobs=() failed=0
    files=$(node tools/check/test.mjs --list "$@")
    # shellcheck disable=SC2086 # one file a word
    HAILRIDER_PREPARED=$(needs_of_tests $files)
    export HAILRIDER_PREPARED
    say "Building what the tests need"
    # Each job has stretches, such as downloads and links, that leave a core free for the others.
    # shellcheck disable=SC2086
    build_native_for_tests $files &
    jobs+=($!)
    build_wasm_for_tests &
    jobs+=($!)
    install_browsers_for_tests &
    jobs+=($!)
    for job in "${jobs[@]}"; do wait "$job" || failed=1; done
    [ $failed -eq 0 ] || die "the build failed, so no test ran"
    if tests_need linters; then prepare_lint; fi
    find "$CACHE" -maxdepth 2 -path "$CACHE/results/*" -mtime +14 -delete
    # It was installed in a job of its own, whose variables are lost.
    if tests_need web; then need_chromium; fi
    node tools/check/test.mjs "$@"
}

command_bench() {
    need_dev_tools
    need_chromium
    build_targets web server native wasm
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
    need_recent_node
    local wanted
    wanted=$(node tools/package/package.mjs --check-arguments "$@")
    if [ "$wanted" = server ]; then
        build_server
    else
        need_dev_tools
        need_chromium
        need_packages ffmpeg:ffmpeg
        build_targets web wasm
    fi
    node tools/package/package.mjs "$@"
}

command_owner() {
    need_packages nodejs:node
    need_recent_node
    # A file's name is the caller's.
    cd "$OLDPWD" && node "$ROOT/tools/server/owner.mjs" "$@"
}
