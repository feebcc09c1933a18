#!/usr/bin/env bash
# Runs the tests under wine, and then installs, uses and uninstalls the packages in build/. It needs a display.
set -euo pipefail
trap 'echo "wine.sh: line $LINENO failed: $BASH_COMMAND"' ERR
work=$(mktemp -d)
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES=mscoree,mshtml,winedbg.exe=
trap 'wineserver --kill --wait; rm -rf "$work"' EXIT
wineboot --init &>/dev/null
ctest --preset windows --parallel "$(nproc)"

build=$PWD/build
cd "$work"
wine "$build"/fliphop-*-setup.exe /S
home=$WINEPREFIX/drive_c/users/$(id -un)/AppData
installed=$home/Local/Programs/FlipHop
link="$home/Roaming/Microsoft/Windows/Start Menu/Programs/FlipHop/FlipHop.lnk"
test -f "$link"
wine reg query 'HKCU\Software\Classes\FlipHop.Study\shell\open\command' | grep -q 'fliphop.exe" "%1"'
unzip -q "$build"/fliphop-*.zip
diff -r --exclude=uninstall.exe fliphop-*-windows-x64 "$installed"
x86_64-w64-mingw32-objdump -p "$installed/fliphop.exe" | grep '^Subsystem.*GUI' >/dev/null

cli() { wine "$installed/fliphop-cli.exe" "$@"; }
status() { "$@" &>/dev/null </dev/null && echo 0 || echo $?; }
test "$(cli flipping count 100)" = 31395
test "$(cli hopping sequence 1e20 100000000000000000100 | tail -1)" = '100000000000000000100 3301678091638143978369'
test "$(printf '5\r\n100\r\n' | cli flipping count -)" = $'5 8\n100 31395'
test "$(status cli flipping count nonsense)" = 2
mkdir тека
printf '1 1\n2 0\n3 13\n' >тека/таблиця.txt
test "$(status cli flipping check тека/таблиця.txt)" = 1
test "$({ cli hopping sequence 0 1e8 || true; } 2>errors | head -1)" = '0 0'
test ! -s errors
# wine turns the signal into Ctrl-C.
test "$(status timeout --signal=INT --kill-after=20 3 wine "$installed/fliphop-cli.exe" flipping count 1e8)" = 124

WINEPATH=$(winepath --windows "$installed") wine cmd /c fliphop export тека/графік.png flipping table 1 100 --lang uk
head -c 4 тека/графік.png | grep -q PNG
test "$(status wine "$installed/fliphop.com" export немає/графік.png flipping table 1 100)" = 2

echo 'a study among the programs' >"$installed/урок.fliphop"
wine "$installed/uninstall.exe" /S
wineserver --wait
test "$(ls "$installed")" = урок.fliphop
test ! -e "$link"
test "$(status wine reg query 'HKCU\Software\Classes\.fliphop')" = 1
echo 'The installer, the zip and the command line work under wine'
