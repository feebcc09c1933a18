#!/usr/bin/env bash
# Fails, listing the offenders, if an include points the wrong way: layers.sh GAME...
set -euo pipefail
cd "$(dirname "$0")/.."
status=0

# forbid PATTERN FOLDER...
forbid() {
    if grep -rnE "#include [\"<]($1)" "${@:2}"; then status=1; fi
}

forbid 'Q|app/|tests/' solver
forbid 'Q|app/[^c]|app/charts' app/cli
forbid 'Q(Widget|Application)|app/(widgets|page|match|charts|export|chapters|learn|window)/' app/base app/study
forbid 'app/study/' app/base
forbid 'app/(study|page|match|charts|export|chapters|learn|window)/' app/widgets
forbid 'app/window/|tests/' app/page app/match app/charts app/export app/chapters app/learn
forbid 'solver/catalog' solver/core solver/check app/base app/study app/widgets app/page app/match
for game in "$@"; do
    forbid 'app/window/' "app/$game"
    forbid 'solver/catalog' "solver/$game"
    for folder in solver/*/ app/*/; do
        [[ $folder == */$game/ || $folder == app/window/ ]] || forbid "(solver|app)/$game/" "$folder"
    done
done
exit $status
