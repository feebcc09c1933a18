#!/usr/bin/env bash
# Collects the source's texts into each language's messages.po; a code starts a new language. With --check it
# changes nothing, and fails on a text that is missing, unused or has lost a %1, and on a missing page.
# usage: translate.sh [--check | CODE]
set -euo pipefail
cd "$(dirname "$0")/.."
export LC_ALL=C.UTF-8
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

# app/cli speaks only English. The last file names the texts of Qt's own that we translate too.
{ find app solver -path app/cli -prune -o \( -name '*.cpp' -o -name '*.h' \) -print | sort; echo resources/qt_texts.txt; } |
    xgettext --files-from=- --language=C++ --from-code=UTF-8 --qt --no-location --output="$work/texts.pot" \
        --keyword --keyword={Message,counted:1\,2,QT_TR_NOOP,tr:1\,1t,tr:1\,2c\,2t} \
        --flag={Message:1,counted:1,counted:2,tr:1}:qt-format

if [[ ${1:-} != --check ]]; then
    if (($#)); then
        mkdir "resources/languages/$1"
        msginit --no-translator --locale="$1.UTF-8" --input="$work/texts.pot" --output="resources/languages/$1/messages.po"
        # Qt takes the plural rules from a field of its own.
        sed -i "s/^\"Language: .*/&\n\"X-Language: $1\\\\n\"/" "resources/languages/$1/messages.po"
        cp -r resources/{help,courses} "resources/languages/$1"
    fi
    for catalogue in resources/languages/*/messages.po; do
        msgmerge --quiet --no-fuzzy-matching --no-wrap --no-location "$catalogue" "$work/texts.pot" |
            msgattrib --no-obsolete --no-wrap | grep -v '^"POT-Creation-Date' >"$work/merged.po"
        cp "$work/merged.po" "$catalogue"
        msgfmt --statistics --verbose --output-file=/dev/null "$catalogue"
    done
    exit
fi

# Only Message("…") is collected, so a literal may reach a Message in no other way.
if grep -rnE '\bMessage( +\w+ *[({]|\{) *"' app solver; then exit 1; fi
for language in resources/languages/*; do
    msgfmt --check-format --output-file=/dev/null "$language/messages.po"
    msgcmp --no-fuzzy-matching "$language/messages.po" "$work/texts.pot"
    msgcmp --no-fuzzy-matching --use-untranslated "$work/texts.pot" "$language/messages.po"
    for page in resources/help/* resources/courses/*; do
        translation=$language/${page#resources/}
        if [[ ! -f $translation ]] || cmp -s "$page" "$translation"; then
            echo "$translation is not translated"
            exit 1
        fi
    done
    # A course asks the same questions in every language.
    for course in resources/courses/*; do
        diff <(sed -E 's/^(chapter|note)\b.*/\1/' "$course") \
            <(sed -E 's/^(chapter|note)\b.*/\1/' "$language/${course#resources/}")
    done
done
