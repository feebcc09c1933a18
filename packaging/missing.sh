#!/usr/bin/env bash
# Where ./dev cannot install what the build needs, names all that is missing, and fails if anything is.
set -uo pipefail
missing=()
for program in ninja pkg-config; do
    command -v "$program" >/dev/null || missing+=("$program")
done
for module in gmpxx libhwy fmt CLI11 muparser cgif libpng gtest gmock benchmark; do
    pkg-config --exists "$module" 2>/dev/null || missing+=("$module")
done
for header in boost/json/basic_parser.hpp:Boost rapidcheck.h:RapidCheck; do
    "${CXX:-c++}" -x c++ -E -include "${header%:*}" /dev/null &>/dev/null || missing+=("${header#*:}")
done
# Not every system describes Qt to pkg-config.
qt() { for program in qtpaths6 /usr/lib{,64}/qt6/bin/qtpaths qtpaths; do "$program" --query "$1" 2>/dev/null && return; done; }
for module in Widgets Charts Svg; do
    [[ -d $(qt QT_INSTALL_LIBS)/cmake/Qt6$module ]] || missing+=("Qt 6 $module")
done
[[ -x $(qt QT_INSTALL_BINS)/lrelease ]] || missing+=("Qt 6 Linguist tools")
[[ -d $(qt QT_INSTALL_TRANSLATIONS) ]] || missing+=("Qt 6 translations")

((${#missing[@]})) || exit 0
echo "FlipHop's build lacks these; install each with its development files (packaging/packages.txt has Debian's names):"
printf '  %s\n' "${missing[@]}"
exit 2
