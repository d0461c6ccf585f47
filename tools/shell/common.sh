# shellcheck shell=bash
# The tool cache and the helpers that every other script here uses.

CACHE=${HAILRIDER_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/hailrider}
mkdir -p "$CACHE"
CACHE=$(cd "$CACHE" && pwd -P)
JOBS=${HAILRIDER_JOBS:-$(getconf _NPROCESSORS_ONLN)}
export HAILRIDER_CACHE=$CACHE HAILRIDER_JOBS=$JOBS

say() { echo "==> $*" >&2; }
have() { command -v "$1" >/dev/null 2>&1; }
is_macos() { [ "$(uname -s)" = Darwin ]; }

die() {
    echo "build.sh: $*" >&2
    exit 1
}

sha256() {
    if have sha256sum; then sha256sum; else shasum -a 256; fi | cut -d' ' -f1
}

# version_at_least FOUND WANTED
version_at_least() {
    [ "$(printf '%s\n' "$2" "$1" | sort -V | head -n 1)" = "$2" ]
}

# quietly COMMAND...: shows the command's output only if it fails.
quietly() {
    local output
    output=$("$@" 2>&1) || {
        echo "$output" >&2
        die "failed: $*"
    }
}

# locked NAME COMMAND...: runs the command while no other checkout runs one under the same name.
locked() {
    local name=$1
    shift
    (
        if have flock; then flock 9; fi
        "$@"
    ) 9>"$CACHE/$name.lock"
}

# cached NAME INSTALLER [ARGUMENT...]: calls INSTALLER with the folder $CACHE/NAME, unless it has succeeded before.
cached() {
    [ -e "$CACHE/$1/.complete" ] || locked "$1" install_afresh "$@"
}

install_afresh() {
    local folder=$CACHE/$1 installer=$2
    shift 2
    # Another checkout may have finished it while this one waited for the lock.
    [ ! -e "$folder/.complete" ] || return 0
    rm -rf "$folder"
    "$installer" "$folder" "$@"
    touch "$folder/.complete"
}
