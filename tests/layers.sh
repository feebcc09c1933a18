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
forbid 'app/(match|charts|export|window)/' app/widgets
forbid 'app/window/|tests/' app/match app/charts app/export
forbid 'solver/catalog' solver/*/ app/widgets app/match
for game in "$@"; do
    forbid 'app/window/' "app/$game"
    for folder in solver/*/ app/*/; do
        [[ $folder == */$game/ || $folder == app/window/ ]] || forbid "(solver|app)/$game/" "$folder"
    done
done
exit $status
