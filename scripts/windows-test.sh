#!/usr/bin/env bash
# Run by scripts/windows --test, under Xvfb: the tests under Wine, then an evening with the installed
# program. It leaves its pictures in build/windows/pictures.
set -euo pipefail
cd "$(dirname "$0")/.."
files=$1
pictures=$PWD/build/windows/pictures
linux_cli=$PWD/build/release/bin/adjutant-cli
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset ADJUTANT_HOME
trap 'wineserver -k; wineserver -w; rm -rf "$work"' EXIT
trap 'echo "Failed at line $LINENO: $BASH_COMMAND" >&2' ERR
mkdir -p "$pictures"

step() { echo "== $*"; }
shoot() { import -window root "$pictures/$1.png"; }

# Until the command succeeds, for up to a minute.
await() {
    for _ in $(seq 60); do
        "$@" >/dev/null 2>&1 && return
        sleep 1
    done
    return 1
}

# Gives the keys to the window with this title, once it is there.
keys_to() {
    timeout 60 xdotool search --sync --onlyvisible --name "$1" windowfocus --sync sleep 2
    shift
    for key in "$@"; do xdotool key "$key" sleep 0.6; done
}

close_window() {
    keys_to ' Adjutant$' ctrl+q
    timeout 60 wineserver -w
}

run_tests() {
    local suite failed=()
    export WINEPATH="Z:$files;Z:$ADJUTANT_WINDOWS_PREFIX/bin" QT_PLUGIN_PATH=Z:$files
    for suite in tests/core/*_test.cpp tests/app/contract_test.cpp; do
        step "$suite"
        wine "build/windows/bin/$(basename "$(dirname "$suite")")-tests.exe" "$(basename "$suite" .cpp)" \
            -silent -o -,txt </dev/null | cat || failed+=("$suite")
    done
    unset WINEPATH QT_PLUGIN_PATH
    [ ${#failed[@]} = 0 ]
}

wine winecfg -v win10 >/dev/null 2>&1
user=$WINEPREFIX/drive_c/users/$(id -un)
# Wine links these to the real home.
for folder in Documents Desktop Downloads; do
    rm -rf "${user:?}/$folder"
    mkdir "$user/$folder"
done
[ -n "${ADJUTANT_ONLY_INSTALL:-}" ] || run_tests

step "Installing in a folder with Polish letters"
installed=$WINEPREFIX/drive_c/Łódź/Adjutant
shortcut="$user/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Adjutant.lnk"
install() { wine "$files-setup.exe" /S '/D=C:\Łódź\Adjutant'; }
cli() { wine "$installed/adjutant-cli.exe" "$@" </dev/null | cat; }
install
test -f "$shortcut"
x86_64-w64-mingw32-objdump -p "$installed/adjutant.exe" | grep 'Subsystem.*Windows GUI'
games=$user/Documents/Adjutant
cd "$installed"

step "A turn of the sample battle in the window"
wine adjutant.exe &
keys_to ' Adjutant$'
shoot welcome
keys_to ' Adjutant$' Tab Return
await test -f "$games/Republic sample.adjutant"
