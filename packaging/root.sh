#!/usr/bin/env bash
# Runs a command in a minimal Debian system of its own, which is made on first use and kept in $FLIPHOP_CACHE.
# It shares /tmp, the toolchain and the current folder, where its build/ is our build/NAME.
# usage: root.sh NAME RELEASE COMMAND...
set -euo pipefail
((EUID == 0)) || exec sudo --preserve-env "$0" "$@"
# Mounts in a namespace of our own vanish with the command, so removing a root can never reach the sources.
[[ ${FLIPHOP_UNSHARED:-} ]] || FLIPHOP_UNSHARED=1 exec unshare --mount "$0" "$@"
unset FLIPHOP_UNSHARED

root=$FLIPHOP_CACHE/$1
if [[ ! -d $root ]]; then
    echo "Making a Debian $2 root in $root"
    rm -rf "$root.part"
    mkdir -p "$root.part"
    debootstrap --variant=minbase "$2" "$root.part" >/dev/null
    sed -i 'p; s/^deb /deb-src /' "$root.part/etc/apt/sources.list"
    mv "$root.part" "$root"
fi
cp /etc/resolv.conf /etc/hosts "$root/etc"
mkdir -p "$FLIPHOP_CACHE/toolchain"
for folder in /dev /proc /sys /tmp "$PWD" "$FLIPHOP_CACHE/toolchain"; do
    mkdir -p "$root$folder"
    mount --rbind "$folder" "$root$folder"
done
mkdir -p "build/$1"
mount --bind "build/$1" "$root$PWD/build"
# Whatever the command made belongs to whoever asked for it.
trap '[[ ! ${SUDO_UID:-} ]] || chown -R "$SUDO_UID:${SUDO_GID:-}" build' EXIT
chroot "$root" env --chdir="$PWD" HOME=/root LANG=C.UTF-8 PATH=/usr/sbin:/usr/bin "${@:3}"
