#!/usr/bin/env bash
# cached_link.sh CHECKOUT EMCC ARGUMENT...: links, unless the cache holds what the same command made of the same files.
set -euo pipefail
checkout=$1
shift
if [ -z "${HAILRIDER_CACHE:-}" ] || ! command -v sha256sum >/dev/null; then exec "$@"; fi

inputs=() previous=
for word in "$@"; do
    # A file may be named alone, as @FILE or as OPTION=FILE.
    if [ "$previous" = -o ]; then output=$word; elif [ -f "${word##*[=@]}" ]; then inputs+=("${word##*[=@]}"); fi
    # A list of objects would hide them from the key.
    [[ $word != @*.rsp ]] || exec "$@"
    previous=$word
done
key=$({ echo "${*//"$checkout"/}" && cat "${inputs[@]}"; } | sha256sum | cut -c 1-32)
kept=$HAILRIDER_CACHE/results/link-$key.tar

if [ -e "$kept" ]; then
    touch "$kept"
    exec tar -xmf "$kept"
fi
"$@"
mkdir -p "${kept%/*}"
tar -cf "$kept.$$" "$output" "${output%.*}.wasm"
mv "$kept.$$" "$kept"
