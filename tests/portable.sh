#!/usr/bin/env bash
# Fails, listing the offenders, on code that is right only on some platforms.
set -euo pipefail
cd "$(dirname "$0")/.."
status=0

# forbid WHY PATTERN ALLOWED-FILES FOLDER...
forbid() {
    if grep -rnP --include='*.cpp' --include='*.h' "^(?:[^\"/]|/(?!/)|\"[^\"]*\")*?(?:$2)" "${@:4}" | grep -vE "^($3)"; then
        echo "^ $1"
        status=1
    fi
}

forbid "GMP's long has 32 bits on Windows: use solver/core/integer.h" \
    '\b(get_[su]i|fits_[su]long_p|mp[zqf]_\w*(_[su]i|[su]long_p)(_\w+)?|mp[zq]_class)\b' \
    'solver/core/(integer.cpp|gmp_numbers.h)' solver app tests
forbid 'long has 32 bits on Windows: use std::int64_t' \
    '(?<!long )\blong\b(?! long| double)|(?<![\w.])[0-9][0-9'"'"']*U?L\b|__builtin_(popcount|c[lt]z)l\b' \
    'solver/core/integer.cpp' solver app tests
forbid 'what differs between systems belongs in solver/platform' \
    '#include <(unistd|fcntl|pthread|sched|poll|windows|io|iconv|sys/\w+)\.h>|\b(_WIN32|__linux__|__APPLE__|__aarch64__|Q_OS_\w+)\b' \
    'solver/platform/' solver app
while read -r file; do
    grep -q vector_targets.h "$file" || { echo "$file must include solver/platform/vector_targets.h" && status=1; }
done < <(grep -rl --include='*.cpp' '#include <hwy/' solver app tests)
exit $status
