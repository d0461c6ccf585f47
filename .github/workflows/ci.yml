name: CI
on:
  push:
    branches: [main]
  pull_request:
permissions:
  contents: read
jobs:
  test:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 45
    steps:
      - run: apt-get update && apt-get install -y git ca-certificates
      - uses: actions/checkout@v4
      - run: git config --system --add safe.directory "$GITHUB_WORKSPACE"
      - uses: actions/cache@v4
        with:
          path: ~/.cache/hailrider
          key: hailrider-${{ github.sha }}
          restore-keys: hailrider-
      # The job runs as root, but its HOME belongs to the runner's user, and Firefox refuses to start like that.
      - run: HAILRIDER_CACHE="$HOME/.cache/hailrider" HOME=/root .ci/run
