#!/usr/bin/env bash
# Runs the usual validators on a built package: validate.sh PACKAGE.deb
set -euo pipefail
unpacked=$(mktemp -d)
trap 'rm -rf "$unpacked"' EXIT
dpkg-deb --extract "$1" "$unpacked"
share=$unpacked/usr/share

desktop-file-validate "$share"/applications/*.desktop
appstreamcli validate-tree --no-net "$unpacked"
XDG_DATA_DIRS=$share update-mime-database "$share/mime"
for page in "$share"/man/man1/*; do zcat "$page" | mandoc -T lint -W warning; done
lintian --allow-root --fail-on error,warning "$1"
echo "$1 is valid"
