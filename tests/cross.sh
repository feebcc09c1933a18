#!/usr/bin/env bash
# Compiles the solver and the command line for Windows and for ARM64, so that those builds cannot rot. It links
# nothing, and so needs only the libraries' headers, which are the same as ours.
set -euo pipefail
cd "$(dirname "$0")/.."
headers=build/cross-headers
mkdir -p $headers
ln -sf /usr/include/{boost,CLI,fmt,hwy,gmpxx.h,muParser*.h,*/gmp.h} $headers
for compiler in 'x86_64-w64-mingw32-g++-posix -D_LONG_LONG_LIMB' aarch64-linux-gnu-g++; do
    read -ra command <<<"$compiler"
    find solver app/cli app/cli_main.cpp -name '*.cpp' -print0 |
        xargs -0 -P "$(nproc)" -n 1 "${command[@]}" -std=c++20 -Wall -Wextra -Wshadow -Werror -I. -isystem $headers \
            -DFLIPHOP_VERSION='""' -S -o /dev/null
    echo "${command[0]} compiles the solver"
done
