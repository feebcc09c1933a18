#!/usr/bin/env bash
# Packs the programs in build/ with all that they need but the C library: tarball.sh VERSION
set -euo pipefail
name=fliphop-$1-linux-$(uname -m)
top=$PWD/build/$name
here=$(dirname "$0")
rm -rf build/fliphop-*-linux-*
cmake --install build --component programs --strip --prefix "$top" >/dev/null
mkdir -p "$top"/{lib,libexec,share/{fonts,X11,doc/fliphop/licences}}
mv "$top/bin/fliphop" "$top/libexec"
mv "$top"/lib/fliphop/gcc/* "$top/lib"
rm -r "$top/lib/fliphop"
install "$here/fliphop" "$top/bin"
printf '[Paths]\nPrefix = ..\nPlugins = plugins\n' >"$top/libexec/qt.conf"

cd "$(/usr/lib/qt6/bin/qtpaths --plugin-dir)"
plugins=(platforms/libq{xcb,offscreen,wayland-generic}.so wayland-shell-integration/libxdg-shell.so
    wayland-decoration-client/libbradient.so {imageformats/libqsvg,iconengines/libqsvgicon}.so)
for plugin in "${plugins[@]}"; do install -D -m 644 "$plugin" "$top/plugins/$plugin"; done
mapfile -t libraries < <(ldd "$top/libexec/fliphop" "${plugins[@]}" | awk '$2 == "=>" { print $3 }' | sort -u |
    grep -vE '/lib(c|m|dl|rt|pthread|resolv|stdc\+\+|gcc_s)\.so')
plugins=("${plugins[@]/#/$PWD/}")
cd "$OLDPWD"
cp -L "${libraries[@]}" "$top/lib"
fonts=(/usr/share/fonts/truetype/dejavu/DejaVuSans{,Mono}{,-Bold}.ttf)
cp "${fonts[@]}" "$here/fonts.conf" "$top/share/fonts"
cp -rL /usr/share/X11/xkb "$top/share/X11"

for file in "$top"/{bin/fliphop-cli,libexec/fliphop,lib/*,plugins/*/*}; do
    patchelf --set-rpath "\$ORIGIN/$(realpath --relative-to="${file%/*}" "$top/lib")" "$file"
done

cp LICENSE "$top/share/doc/fliphop/licences/fliphop.txt"
cp /usr/share/common-licenses/{Apache-2.0,GPL-2,LGPL-2.1,LGPL-3} "$top/share/doc/fliphop/licences"
# Libraries are looked up by name, as a package may know one under another folder.
for package in qt6-translations-l10n xkb-data libstdc++6 \
    $(dpkg-query --search "${libraries[@]/#*\//*/}" "${plugins[@]}" "${fonts[@]}" | cut -d: -f1 | sort -u); do
    cp "/usr/share/doc/$package/copyright" "$top/share/doc/fliphop/licences/$package.txt"
done

tar -czf "$top.tar.gz" -C build --owner=0 --group=0 --mode=go-w "$name"
rm -r "$top"
echo "$top.tar.gz is made"
