#!/usr/bin/env bash
# Runs a command in a minimal Debian system of its own, which is made on first use and kept in $FLIPHOP_CACHE.
# It shares /tmp, the toolchain and the current folder, where its build/ is our build/NAME.
# usage: root.sh NAME RELEASE COMMAND...
set -euo pipefail
((EUID == 0)) || exec sudo --preserve-env "$0" "$@"
# Mounts in a namespace of our own vanish with the command, so removing a root can never reach the sources.
[[ ${FLIPHOP_UNSHARED:-} ]] || FLIPHOP_UNSHARED=1 exec unshare --mount "$0" "$@"
unset FLIPHOP_UNSHARED

# keep FOLDER COMMAND...: unless the folder is there, the command makes it, and it appears only once it is whole.
keep() {
    [[ ! -d $1 ]] || return 0
    echo "Making $1"
    rm -rf "$1.part"
    "${@:2}" "$1.part" >/dev/null
    mv "$1.part" "$1"
}
root=$FLIPHOP_CACHE/$1
mkdir -p "$FLIPHOP_CACHE/toolchain"
if [[ ! -d $root ]]; then
    keep "$FLIPHOP_CACHE/$2" debootstrap --variant=minbase "$2"
    keep "$root" cp -a "$FLIPHOP_CACHE/$2"
    sed -i 'p; s/^deb /deb-src /' "$root/etc/apt/sources.list"
fi
cp /etc/resolv.conf /etc/hosts "$root/etc"
for folder in /dev /proc /sys /tmp "$PWD" "$FLIPHOP_CACHE/toolchain"; do
    mkdir -p "$root$folder"
    mount --rbind "$folder" "$root$folder"
done
mkdir -p "build/$1"
mount --bind "build/$1" "$root$PWD/build"
# Whatever the command made belongs to whoever asked for it.
trap '[[ ! ${SUDO_UID:-} ]] || chown -R "$SUDO_UID:${SUDO_GID:-}" build' EXIT
chroot "$root" env --chdir="$PWD" HOME=/root LANG=C.UTF-8 PATH=/usr/local/bin:/usr/sbin:/usr/bin "${@:3}"
