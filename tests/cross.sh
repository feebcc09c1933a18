#!/usr/bin/env bash
# Compiles the solver and the command line for Windows and for ARM64, so that those builds cannot rot. It runs in
# a Debian 13 root, as they do. It links nothing, and so needs only the headers of that root's own libraries.
set -euo pipefail
cd "$(dirname "$0")/.."
mkdir -p build/headers
ln -sf /usr/include/{boost,CLI,fmt,hwy,gmpxx.h,muParser*.h,*/gmp.h} build/headers
# As in the real builds, the files of a folder compile as one.
rm -rf build/folders
mkdir build/folders
grep -rL --include='*.cpp' hwy/ solver app/cli app/cli_main.cpp | sort | while read -r file; do
    echo "#include \"$file\"" >>"build/folders/$(dirname "$file" | tr / _).cpp"
done
for compiler in 'x86_64-w64-mingw32-g++-posix -D_LONG_LONG_LIMB' aarch64-linux-gnu-g++; do
    read -ra command <<<"$compiler"
    command+=(-std=gnu++23 -Wall -Wextra -Wshadow -Wno-subobject-linkage -Werror)
    command+=(-I. -isystem build/headers -DFLIPHOP_VERSION='""')
    compile() { xargs -P "$(nproc)" -n 1 "${command[@]}" "$@"; }
    # Only the vector kernels can fail after the syntax check, as they are inlined.
    find build/folders -type f | compile -fsyntax-only
    grep -rl --include='*.cpp' hwy/ solver | compile -O1 -S -o /dev/null
    echo "${command[0]} compiles the solver"
done
