#!/usr/bin/env bash
# Runs the tarball, with its window under X11 and Wayland, on bare Debian 12 and 13: tarball.sh FILE
set -euo pipefail
trap 'echo "tarball.sh: line $LINENO failed: $BASH_COMMAND"' ERR
[[ ${FLIPHOP_HAS_DISPLAY:-} ]] || FLIPHOP_HAS_DISPLAY=1 exec xvfb-run --auto-servernum "$0" "$@"
work=$(mktemp -d /tmp/fliphop.XXXXXX)
export XDG_{RUNTIME_DIR,CONFIG_HOME,DATA_HOME,CACHE_HOME}="$work"
weston --backend=headless-backend.so --use-pixman --socket=wayland &>/dev/null &
trap 'kill $(jobs -p); rm -rf "$work"' EXIT
mkdir "$work/будь-яка тека"
tar -xzf "$1" -C "$work/будь-яка тека" --strip-components=1
bin="$work/будь-яка тека/bin"
build/bin/fliphop export "$work/expected.png" flipping table 1 100 --lang uk

for release in bookworm trixie; do
    bare() { packaging/root.sh "bare-$release" $release "$@"; }
    bare true
    test "$(bare "$bin/fliphop-cli" flipping count 100)" = 31395
    test -z "$(bare "$bin/fliphop" export "$work/chart.png" flipping table 1 100 --lang uk 2>&1)"
    cmp "$work/chart.png" "$work/expected.png"

    # A window that works is still running when its time is up, and has said nothing.
    window() { bare env "$@" timeout 4 "$bin/fliphop" flipping moves 5 2>&1 || echo "status $?"; }
    window QT_QPA_PLATFORM=xcb >"$work/said" &
    timeout 4 xdotool search --sync --onlyvisible --name FlipHop >/dev/null
    wait $!
    diff - "$work/said" <<<'status 124'
    diff - <(window QT_QPA_PLATFORM=wayland WAYLAND_DISPLAY=wayland) <<<'status 124'
    echo "The tarball works on a bare $release"
done
