# shellcheck shell=bash
# One function for each thing that `./build.sh build` can make.

QUICK=OFF

# Prints, as a CMake list, what runs the compiler through ccache. With paths made relative, checkouts share its objects.
compiler_launcher() {
    have ccache || return 0
    echo "env;CCACHE_DIR=$CACHE/ccache;CCACHE_BASEDIR=$ROOT;CCACHE_DEPEND=1;CCACHE_MAXSIZE=1G;ccache"
}

# configure FOLDER OPTION...: runs CMake unless it last ran there, from here, with these options.
# The project's own options, -DHAILRIDER_*, go last.
configure() {
    local folder=$1 stamp=$1/options.txt
    shift
    set -- "-DCMAKE_C_COMPILER_LAUNCHER=$(compiler_launcher)" "$@"
    local options="$ROOT $*"
    [ "$(cat "$stamp" 2>/dev/null)" != "$options" ] || return 0
    # CMake refuses a cache from a checkout that has since moved, and ignores a change of toolchain.
    [ "$(sed 's/ -DHAILRIDER_.*//' "$stamp" 2>/dev/null)" = "${options%% -DHAILRIDER_*}" ] ||
        rm -rf "$folder/CMakeCache.txt" "$folder/CMakeFiles"
    quietly cmake -S . -B "$folder" -G Ninja "$@"
    echo "$options" >"$stamp"
}

# compile FOLDER TARGET...: prints to standard error, and nothing unless it has progress or a problem to show.
compile() {
    local folder=$1
    shift
    if [ -t 2 ]; then
        ninja -C "$folder" -j "$JOBS" "$@" >&2
    else
        ninja -C "$folder" -j "$JOBS" --quiet "$@" 2>&1 | sed -E '/^(ninja: no work|ninja: Entering|-- )/d' >&2
    fi
}

need_wasm_libraries() {
    need_wasm_sdl
    # emcc must never see the whole system include folder, which holds another C library's headers.
    mkdir -p build/wasm/include
    [ -e build/wasm/include/cglm ] || ln -sfn "$(find_header cglm)" build/wasm/include/cglm
}

configure_wasm() {
    need_web_packages
    need_emscripten
    need_wasm_libraries
    configure build/wasm "-DCMAKE_TOOLCHAIN_FILE=$EMSCRIPTEN_ROOT/cmake/Modules/Platform/Emscripten.cmake" \
        "-DWASM_SDL=$WASM_SDL" -DHAILRIDER_QUICK=$QUICK
}

configure_native() {
    need_native_packages
    configure build/native
}

# configure_sanitize UNITS: UNITS is a CMake list of the files in tests/unit for the program `units`; empty for all.
configure_sanitize() {
    need_native_packages
    need_packages "${CLANG_PACKAGES[@]}"
    configure build/sanitize -DCMAKE_C_COMPILER=clang -DHAILRIDER_SANITIZE=ON "-DHAILRIDER_UNITS=$1"
}

write_call_header() { node tools/web/call-header.mjs build/wasm/generated/calls.h; }

build_web() {
    configure_wasm
    need_recent_node
    need_node_modules play
    write_call_header
    compile build/wasm web
    node tools/web/build.mjs
}

build_server() {
    configure_wasm
    need_recent_node
    need_node_modules play
    compile build/wasm server_rules
    node tools/server/build.mjs
}

build_wasm() {
    configure_wasm
    compile build/wasm tool
}

build_native() {
    configure_native
    compile build/native tool
}

build_clang() {
    need_native_packages
    need_packages "${CLANG_PACKAGES[@]}"
    configure build/clang -DCMAKE_C_COMPILER=clang
    compile build/clang tool
}

build_sanitize() {
    configure_sanitize ""
    compile build/sanitize tool
}

build_targets() {
    local target
    for target in "$@"; do
        case $target in
            web | server | native | wasm | clang | sanitize) "build_$target" ;;
            *) die "there is no target '$target'; choose from web, server, native, wasm, clang and sanitize" ;;
        esac
    done
}
