#!/usr/bin/env bash
# Installs conda-forge's GCC and CMake into a folder, for a system whose own are too old. The compiler in its
# bin/ builds against the system's libraries. usage: toolchain.sh FOLDER
set -euo pipefail
[[ ! -d $1/bin ]] || exit 0
if ! command -v micromamba >/dev/null; then
    echo "FlipHop needs GCC 16 and CMake 4.4. Put them on the PATH, or install micromamba and ./dev will fetch them." >&2
    exit 2
fi
echo "Installing GCC 16 and CMake 4.4 in $1"
# Apart, so that the programs that we build do not load the libraries that CMake brings.
create() { micromamba create --quiet --yes --channel conda-forge --prefix "$@"; }
create "$1/gcc" "gxx_impl_linux-$(uname -m | sed s/x86_//)>=16"
create "$1/cmake" 'cmake>=4.4'
mkdir "$1/bin"
ln -s "$1"/cmake/bin/{cmake,ctest,cpack} "$1/bin"
system=$(uname -m)-linux-gnu
cat >"$1/bin/c++" <<END
#!/bin/sh
exec "$1/gcc/bin/$(uname -m)-conda-linux-gnu-g++" --sysroot=/ -idirafter /usr/include/$system -B/usr/lib/$system \\
    -Wl,-rpath-link,/usr/lib/$system "\$@"
END
chmod +x "$1/bin/c++"
