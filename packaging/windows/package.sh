#!/usr/bin/env bash
# Packs the programs in build/bin as a zip and an installer: package.sh VERSION
set -euo pipefail
name=fliphop-$1-windows-x64
folder=$PWD/build/$name
rm -rf build/fliphop-*-windows-x64*
mkdir -p "$folder/licences"
for program in fliphop.exe fliphop.com fliphop-cli.exe; do
    x86_64-w64-mingw32-strip -o "$folder/$program" "build/bin/$program"
done
cp -r README.md CHANGELOG.md docs "$folder"
cp LICENSE "$folder/licences/fliphop.txt"
cp /opt/windows/licences/* "$folder/licences"
rm "$folder"/licences/{googletest,rapidcheck}.txt
for package in fonts-dejavu-core libboost1.83-dev libz-mingw-w64-dev mingw-w64-common gcc-mingw-w64-base \
    qt6-translations-l10n; do
    cp "/usr/share/doc/$package/copyright" "$folder/licences/$package.txt"
done
# Debian's notices refer to these.
cp /usr/share/common-licenses/{Apache-2.0,GPL-2,LGPL-2.1,LGPL-3} "$folder/licences"

(cd build && zip -qr9 "$name.zip" "$name")
# shellcheck disable=SC2016 # $INSTDIR is the installer's.
find "$folder" -mindepth 1 -depth -type d -printf 'RMDir "$INSTDIR/%P"\n' -o -printf 'Delete "$INSTDIR/%P"\n' |
    tr / "\\\\" >build/removals.nsh
makensis -V2 -WX -INPUTCHARSET UTF8 -DVERSION="$1" -DFOLDER="$folder" -DICON="$PWD/build/fliphop.ico" \
    -DREMOVALS="$PWD/build/removals.nsh" -DOUTPUT="$folder-setup.exe" packaging/windows/installer.nsi
rm -r "$folder"
