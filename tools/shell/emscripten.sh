# shellcheck shell=bash
# Finds or installs Emscripten. need_emscripten sets EMSCRIPTEN_ROOT to the folder that holds emcc.

# No other version will do, because the page's store uses the internals of IDBFS.
EMSCRIPTEN_VERSION=4.0.9
BINARYEN_VERSION=123.0.0

# Prints the folder of the emcc on PATH, if it is of the pinned version.
emscripten_on_path() {
    have emcc && have em-config || return 1
    [ "$(emcc -dumpversion 2>/dev/null)" = $EMSCRIPTEN_VERSION ] || return 1
    # An emcc beside too old a Binaryen fails every optimised link.
    "$(em-config BINARYEN_ROOT)/bin/wasm-opt" --help 2>/dev/null | grep -e --no-stack-ir >/dev/null || return 1
    em-config EMSCRIPTEN_ROOT
}

find_conda() {
    command -v micromamba || command -v mamba || command -v conda
}

install_emscripten_with_conda() {
    local folder=$1
    say "Installing Emscripten $EMSCRIPTEN_VERSION from conda-forge (2 GB) into $folder"
    quietly "$(find_conda)" create -y -p "$folder" --override-channels -c conda-forge emscripten==$EMSCRIPTEN_VERSION
    configure_conda_emscripten "$folder"
}

# conda-forge pairs this Emscripten with a Binaryen that is too old for it, so it is given the one from npm.
configure_conda_emscripten() {
    local folder=$1
    quietly npm install --prefix "$folder/binaryen" --ignore-scripts --no-audit --no-fund binaryen@$BINARYEN_VERSION
    cat >"$folder/lib/emscripten-$EMSCRIPTEN_VERSION/.emscripten" <<CONFIG
LLVM_ROOT = r"""$folder/bin"""
NODE_JS = [r"""$folder/bin/node"""]
BINARYEN_ROOT = r"""$folder/binaryen/node_modules/binaryen"""
CONFIG
}

install_emscripten_with_emsdk() {
    local folder=$1
    need_packages git:git xz-utils:xz bzip2:bzip2
    say "Installing Emscripten $EMSCRIPTEN_VERSION with emsdk into $folder"
    quietly git clone --depth 1 --branch $EMSCRIPTEN_VERSION https://github.com/emscripten-core/emsdk.git "$folder"
    quietly "$folder/emsdk" install $EMSCRIPTEN_VERSION
    quietly "$folder/emsdk" activate $EMSCRIPTEN_VERSION
}

need_emscripten() {
    [ -z "${EMSCRIPTEN_ROOT:-}" ] || return 0
    # emcc starts Python for every file, and a version manager's shim can take as long as the compiler does.
    EMSDK_PYTHON=${EMSDK_PYTHON:-$(python3 -c 'import sys; print(sys.executable)')}
    export EMSDK_PYTHON
    local conda=emscripten-$EMSCRIPTEN_VERSION emsdk=emsdk-$EMSCRIPTEN_VERSION
    if EMSCRIPTEN_ROOT=$(emscripten_on_path); then
        return
    fi
    # These would point the pinned emcc at the parts of some other install.
    unset EM_CONFIG EM_CACHE EMSDK EM_BINARYEN_ROOT EM_LLVM_ROOT
    if [ -e "$CACHE/$conda/.complete" ] || { [ ! -e "$CACHE/$emsdk/.complete" ] && find_conda >/dev/null; }; then
        cached $conda install_emscripten_with_conda
        EMSCRIPTEN_ROOT=$CACHE/$conda/lib/$conda
    else
        cached $emsdk install_emscripten_with_emsdk
        EMSCRIPTEN_ROOT=$CACHE/$emsdk/upstream/emscripten
    fi
}

# The tools need a newer Node.js than Debian 12 or Ubuntu has, and Emscripten brings one.
need_recent_node() {
    version_at_least "$(node -p process.versions.node)" 20.10 && return
    need_emscripten
    mkdir -p build/bin
    ln -sfn "$(find "$CACHE" -maxdepth 5 -path '*/bin/node' | head -n 1)" build/bin/node
    [ -x build/bin/node ] || die "this needs Node.js 20.10 or later, and found $(node --version)"
    PATH=$ROOT/build/bin:$PATH
}
