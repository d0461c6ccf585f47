#!/usr/bin/env bash
# Installs what is missing, then builds, tests, serves or packages the game. See docs/building.md.
set -euo pipefail

usage() {
    cat <<'USAGE'
usage: ./build.sh [COMMAND]

  (none)                          build the game, serve it with its rooms and boards, and print its URL
  --lan                           the same, and others on the network can join
  dev                             as with no command, with hot reload of assets/
  build [TARGET...]               release build; targets: web, server, native, wasm (default: all four), clang, sanitize
  quick [TARGET...]               the same without the slow size optimisations (default: web)
  test [NAME...]                  run the linters and all tests, or the test files whose path holds a NAME
  lint [FILE...]                  run the linters on everything, or on these files and folders
  format [FILE...]                rewrite files in the project's style
  bench [NAME...]                 run the benchmarks beside their peers
  golden                          record the golden replays again
  screenshot LEVEL TICK...        picture ticks of a level; --help lists the options
  gallery                         remake the screenshots in docs/images
  package PORTAL [--game-id ID]   write build/dist/hailrider-PORTAL.zip; --server URL gives it rooms and boards
  package server                  write build/dist/hailrider-server/, for wrangler or workerd
  owner COMMAND                   remove a run or a player from a server, or export or restore it
USAGE
}

ROOT=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd -P)
[ "${1:-}" != --lan ] || set -- play "$@"
command=${1:-play}
[ $# -eq 0 ] || shift

case $command in
    help | -h | --help) usage && exit ;;
    play | dev | build | quick | test | lint | format | bench | golden | screenshot | gallery | package | owner) ;;
    *) echo "build.sh: there is no command '$command'" >&2 && usage >&2 && exit 2 ;;
esac

cd "$ROOT"
. tools/shell/common.sh
. tools/shell/system.sh
. tools/shell/emscripten.sh
. tools/shell/sdl.sh
. tools/shell/targets.sh
. tools/shell/commands.sh
"command_$command" "$@"
