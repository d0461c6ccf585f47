# shellcheck shell=bash
# SDL2, compiled for wasm.

SDL_VERSION=2.26.5
SDL_DEBIAN_ARCHIVE=libsdl2_$SDL_VERSION+dfsg.orig.tar.gz
SDL_DEBIAN_SHA256=b3f2c822151804125d08db94c65852f711c2e5df2145a59da120748dc32eb9c3

# Fetches Debian's source package into the current folder, through private lists that leave apt's own alone.
download_debian_sdl() {
    have apt-get || return 1
    mkdir -p sources lists/partial
    local file
    for file in /etc/apt/sources.list /etc/apt/sources.list.d/*.{list,sources}; do
        [ -f "$file" ] || continue
        sed -E -e '/^deb-src /d' -e 's/^deb /deb-src /' -e 's/^Types:.*/Types: deb-src/' "$file" >"sources/${file##*/}"
    done
    local options=(-qq -o Dir::Etc::sourcelist=/dev/null -o "Dir::Etc::sourceparts=$PWD/sources"
        -o "Dir::State::lists=$PWD/lists" -o Dir::Cache::pkgcache= -o Dir::Cache::srcpkgcache=)
    apt-get "${options[@]}" update >apt.log 2>&1 || true
    apt-get "${options[@]}" source --download-only libsdl2 >>apt.log 2>&1 &&
        [ -f $SDL_DEBIAN_ARCHIVE ] && [ "$(sha256 <$SDL_DEBIAN_ARCHIVE)" = $SDL_DEBIAN_SHA256 ]
}

# Compiles the source in the current folder into FOLDER, with only video, keyboard, pointer and audio: the page reads
# gamepads itself.
# SDL's own CMake project would spend four minutes probing a platform that SDL_config_emscripten.h already describes.
compile_wasm_sdl() {
    local folder=$1 config=include/SDL_config_emscripten.h
    sed -i -E '/define SDL_(AUDIO_DRIVER_D|JOYSTICK|LOADSO_DLOPEN|VIDEO_RENDER|POWER_EMSCRIPTEN)/d' $config
    printf '#define SDL_%s_DISABLED 1\n' JOYSTICK RENDER SENSOR POWER LOADSO >>$config
    mkdir -p "$folder/include" "$folder/lib"
    cp -R include "$folder/include/SDL2"
    printf '%s\n' src/*.c src/{atomic,audio,cpuinfo,events,file,locale,stdlib,thread,timer,video}/*.c \
        src/{audio,filesystem,locale,video}/emscripten/*.c src/{thread/generic,timer/unix,loadso/dummy}/*.c \
        src/render/SDL_render.c |
        quietly xargs -P "$JOBS" -n 12 "$EMSCRIPTEN_ROOT/emcc" -c -Oz -w -fwrapv -DNDEBUG -DSDL_LEAN_AND_MEAN=1 -Iinclude
    quietly "$EMSCRIPTEN_ROOT/emar" rcs "$folder/lib/libSDL2.a" ./*.o
}

# Leaves the folder without a library when the pinned source is not to be had; CMake then uses Emscripten's port.
install_wasm_sdl() {
    local folder=$1
    say "Building SDL $SDL_VERSION for wasm"
    mkdir -p "$folder/work"
    cd "$folder/work" || exit
    if download_debian_sdl; then
        tar -xzf $SDL_DEBIAN_ARCHIVE --strip-components=1
        compile_wasm_sdl "$folder"
    else
        say "Debian's source of SDL $SDL_VERSION is not available here; Emscripten will download its own port"
        quietly "$EMSCRIPTEN_ROOT/embuilder" build sdl2
    fi
    rm -rf "$folder/work"
}

# Sets WASM_SDL to the folder that holds SDL2's include/ and lib/.
need_wasm_sdl() {
    local name
    # The digest of the recipe means that a change to it builds SDL again.
    name=wasm-sdl-$SDL_VERSION-$(sha256 <tools/shell/sdl.sh | cut -c 1-8)
    cached "$name" install_wasm_sdl
    export WASM_SDL=$CACHE/$name
}
