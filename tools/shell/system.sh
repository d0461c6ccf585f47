# shellcheck shell=bash
# System packages and npm packages.

HEADER_FOLDERS=(/usr/include /usr/local/include /opt/homebrew/include)

WEB_PACKAGES=(cmake:cmake ninja-build:ninja python3:python3 nodejs:node npm:npm ca-certificates:-
    libcglm-dev:cglm/cglm.h)
NATIVE_PACKAGES=(cmake:cmake ninja-build:ninja gcc:cc libc6-dev:- libsdl2-dev:SDL2/SDL.h libgles-dev:GLES3/gl3.h
    libcglm-dev:cglm/cglm.h)
# shellcheck disable=SC2034 # the other scripts use it
CLANG_PACKAGES=(clang:clang libclang-rt-dev:- libcmocka-dev:cmocka.h)
LINT_PACKAGES=(git:git clang-format:clang-format clang-tidy:clang-tidy shellcheck:shellcheck libcmocka-dev:cmocka.h)

# find_header PATH: prints where the system keeps that header or folder of headers.
find_header() {
    local folder
    for folder in "${HEADER_FOLDERS[@]}"; do
        if [ -e "$folder/$1" ]; then
            echo "$folder/$1"
            return
        fi
    done
    return 1
}

# is_present PACKAGE PROBE: PROBE is a program, a header, or "-" for a package that only dpkg can see.
is_present() {
    case $2 in
        *.h) find_header "$2" >/dev/null ;;
        -) ! have dpkg-query || [ "$(dpkg-query -W -f '${db:Status-Status}' "$1" 2>/dev/null)" = installed ] ;;
        *) have "$2" ;;
    esac
}

as_root() {
    if [ "$(id -u)" -eq 0 ]; then
        "$@"
    elif have sudo; then
        sudo "$@"
    else
        die "this needs root, and there is no sudo. As root, run: $*"
    fi
}

# missing_packages PACKAGE:PROBE...: prints each Debian package whose probe is not found.
missing_packages() {
    local entry
    for entry in "$@"; do
        is_present "${entry%%:*}" "${entry#*:}" || echo "${entry%%:*}"
    done
}

apt_install() {
    local missing
    # Another build may have installed them while this one waited for the lock.
    missing=$(missing_packages "$@" | xargs)
    [ -n "$missing" ] || return 0
    have apt-get || die "install your system's versions of these Debian packages, then try again: $missing"
    say "Installing $missing"
    # One unreachable source should not stop an install that the others can serve.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # one package a word
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# need_packages PACKAGE:PROBE...: installs those that are missing.
need_packages() {
    [ -z "$(missing_packages "$@")" ] || locked apt apt_install "$@"
}

need_web_packages() { need_packages "${WEB_PACKAGES[@]}"; }
need_native_packages() { need_packages "${NATIVE_PACKAGES[@]}"; }
need_lint_packages() { need_packages "${LINT_PACKAGES[@]}"; }

# The headless shell is the same engine without the browser's own window, which costs more to open than the game does.
need_chromium() {
    [ -n "${HAILRIDER_CHROMIUM:-}" ] || { ! have apt-get && { have chromium || have google-chrome; }; } ||
        need_packages chromium-headless-shell:chromium-headless-shell fonts-wqy-microhei:-
}

# The desktop window, Firefox and WebKit, and a display for them.
need_windows() {
    local packages=(xvfb:Xvfb xauth:xauth libgl1-mesa-dri:- libegl1:- libgles2:- xdotool:xdotool)
    packages+=(webkit2gtk-driver:WebKitWebDriver)
    [ -n "${HAILRIDER_FIREFOX:-}" ] || have firefox || packages+=(firefox-esr:firefox-esr)
    need_packages "${packages[@]}"
}

install_node_modules() {
    local folder=$1
    shift
    say "Installing npm packages"
    mkdir -p "$folder"
    cp package.json package-lock.json "$folder"
    (cd "$folder" && quietly npm ci --ignore-scripts --no-audit --no-fund "$@")
}

# need_node_modules play|all: links node_modules to a copy in the cache, which checkouts with equal lock files share.
need_node_modules() {
    # A real folder is somebody's own `npm install`.
    if [ -d node_modules ] && [ ! -L node_modules ]; then
        if [ package-lock.json -nt node_modules/.package-lock.json ] || [ ! -d node_modules/eslint ]; then
            quietly npm ci --ignore-scripts --include=dev
        fi
        return
    fi
    local name
    name=npm-$(sha256 <package-lock.json | cut -c 1-12)
    if [ "$1" = all ] || [ -e "$CACHE/$name/.complete" ]; then
        cached "$name" install_node_modules --include=dev
    else
        name=$name-play
        cached "$name" install_node_modules --omit=dev
    fi
    [ "$(readlink node_modules)" = "$CACHE/$name/node_modules" ] || ln -sfn "$CACHE/$name/node_modules" node_modules
}
