#!/usr/bin/env bash
# Builds static Windows libraries from Debian's source packages into /opt/windows. Each is built once; Qt takes
# most of the time. Runs inside the Debian 13 root that ./dev makes.
set -euo pipefail
toolchain=$(dirname "$(readlink -f "$0")")/toolchain.cmake
prefix=/opt/windows
host=x86_64-w64-mingw32

with_cmake() {
    cmake -S . -B out -G Ninja --toolchain "$toolchain" -DCMAKE_INSTALL_PREFIX=$prefix -DCMAKE_BUILD_TYPE=Release \
        -DBUILD_SHARED_LIBS=OFF -DBUILD_TESTING=OFF "$@"
    cmake --build out --parallel "$(nproc)"
    cmake --install out
}

with_qt() { with_cmake -DQT_UNITY_BUILD=ON -DCMAKE_CXX_FLAGS=-Wa,-mbig-obj -DQT_GENERATE_SBOM=OFF "$@"; }

gmp() {
    # Debian strips the manual. A fat build picks its assembly for the processor that it runs on.
    sed -i 's| doc/Makefile||' configure
    sed -i '/^SUBDIRS/s/ doc//' Makefile.in
    ./configure --host=$host --prefix=$prefix --enable-cxx --enable-fat --disable-shared \
        CC=$host-gcc-posix CXX=$host-g++-posix CC_FOR_BUILD=gcc
    make -j"$(nproc)" install
}

cgif() {
    $host-gcc-posix -O2 -Iinc -c src/cgif.c src/cgif_raw.c
    $host-ar rcs $prefix/lib/libcgif.a cgif.o cgif_raw.o
    cp inc/cgif.h $prefix/include
    printf 'Name: cgif\nDescription: GIF encoder\nVersion: 0\nCflags: -I%s\nLibs: -L%s -lcgif\n' \
        $prefix/include $prefix/lib >$prefix/lib/pkgconfig/cgif.pc
}

# library SOURCE-PACKAGE COMMAND...
library() {
    local licence=$prefix/licences/$1.txt work=/opt/src/$1
    [[ ! -f $licence ]] || return 0
    echo "Building $1 for Windows (its log is $work.log in the root)"
    rm -rf "$work"
    mkdir -p "$work" "$prefix"/{licences,include,lib/pkgconfig}
    (
        cd "$work"
        apt-get source -qq "$1"
        cd ./*/
        "${@:2}"
        cp debian/copyright "$licence"
    ) >"$work.log" 2>&1
    rm -rf "$work"
}

library libpng1.6 with_cmake -DPNG_SHARED=OFF -DPNG_TESTS=OFF -DPNG_TOOLS=OFF
# Debian strips wintab, which tablets need.
library qt6-base with_qt -DINPUT_opengl=no -DFEATURE_system_{zlib,png}=ON \
    -DFEATURE_{network,sql,dbus,xml,concurrent,printsupport,pkg_config,tabletevent,jpeg,gif}=OFF
library qt6-svg with_qt
library qt6-charts with_qt
library gmp gmp
library cgif cgif
library highway with_cmake -DHWY_ENABLE_{CONTRIB,EXAMPLES,TESTS}=OFF
library fmtlib with_cmake -DFMT_{DOC,TEST}=OFF
library muparser with_cmake -DENABLE_{OPENMP,SAMPLES}=OFF
library cli11 with_cmake -DCLI11_BUILD_{TESTS,EXAMPLES,DOCS}=OFF
library googletest with_cmake
library rapidcheck with_cmake -DRC_INSTALL_ALL_EXTRAS=ON
# Only its headers are used, and they are the same on every system.
ln -sfn /usr/include/boost $prefix/include/boost
# MinGW's own logarithms and powers are several times slower than those that come with Windows 10.
printf '%s\n' 'LIBRARY ucrtbase.dll' EXPORTS exp log log2 log10 log1p pow >$prefix/lib/maths.def
$host-dlltool --input-def $prefix/lib/maths.def --output-lib $prefix/lib/libmaths.a
