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

# Prints Homebrew's name for a Debian package.
formula_of() {
    case $1 in
        ninja-build) echo ninja ;;
        nodejs | npm) echo node ;;
        libcglm-dev) echo cglm ;;
        xz-utils) echo xz ;;
        *) echo "$1" ;;
    esac
}

brew_install() {
    local package formulas
    formulas=$(for package in "$@"; do formula_of "$package"; done | sort -u | xargs)
    say "Installing $formulas"
    # shellcheck disable=SC2086 # one formula a word
    quietly brew install $formulas
}

install_packages() {
    local missing
    # Another build may have installed them while this one waited for the lock.
    missing=$(missing_packages "$@" | xargs)
    [ -n "$missing" ] || return 0
    if is_macos && have brew; then
        # shellcheck disable=SC2086 # one package a word
        brew_install $missing
        return
    fi
    have apt-get || die "install your system's versions of these Debian packages, then try again: $missing"
    say "Installing $missing"
    # One unreachable source should not stop an install that the others can serve.
    as_root apt-get update -qq || true
    # shellcheck disable=SC2086 # one package a word
    quietly as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends $missing
}

# need_packages PACKAGE:PROBE...: installs those that are missing.
need_packages() {
    [ -z "$(missing_packages "$@")" ] || locked apt install_packages "$@"
}

need_web_packages() { need_packages "${WEB_PACKAGES[@]}"; }
need_native_packages() {
    ! is_macos || die "the native tool needs OpenGL ES, which macOS lacks. Use: ./build.sh build wasm; node build/wasm/hailrider.js"
    need_packages "${NATIVE_PACKAGES[@]}"
}
need_lint_packages() { need_packages "${LINT_PACKAGES[@]}"; }

# Ubuntu's chromium and firefox are stubs for snaps, and it lacks the packages that Debian has.
is_debian() { grep -qx 'ID=debian' "${OS_RELEASE:-/etc/os-release}" 2>/dev/null; }

# install_chromium FOLDER: Playwright's own build, and on Linux the libraries that it needs.
install_chromium() {
    say "Installing Chromium into $1"
    if have apt-get; then quietly as_root "$(command -v node)" node_modules/playwright-core/cli.js install-deps chromium; fi
    quietly env "PLAYWRIGHT_BROWSERS_PATH=$1" node node_modules/playwright-core/cli.js install --only-shell chromium
}

# The headless shell is the same engine without the browser's own window, which costs more to open than the game does.
need_chromium() {
    [ -z "${HAILRIDER_CHROMIUM:-}" ] || return 0
    if is_debian; then
        need_packages chromium-headless-shell:chromium-headless-shell fonts-wqy-microhei:-
        return
    fi
    local chrome
    for chrome in "$(command -v google-chrome)" "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
        if [ -x "$chrome" ]; then
            export HAILRIDER_CHROMIUM=$chrome
            return
        fi
    done
    cached chromium install_chromium
    HAILRIDER_CHROMIUM=$(find "$CACHE/chromium" -type f \( -name headless_shell -o -name chrome-headless-shell \) | head -n 1)
    export HAILRIDER_CHROMIUM
}

# The desktop window, Firefox and WebKit, and a display for them.
need_windows() {
    local packages=(xvfb:Xvfb xauth:xauth libgl1-mesa-dri:- libegl1:- libgles2:- xdotool:xdotool)
    packages+=(webkit2gtk-driver:WebKitWebDriver)
    if [ -z "${HAILRIDER_FIREFOX:-}" ] && ! have firefox; then
        is_debian || die "these tests need Firefox: install it from Mozilla, or set HAILRIDER_FIREFOX"
        packages+=(firefox-esr:firefox-esr)
    fi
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
