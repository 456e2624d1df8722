#!/usr/bin/env bash
# Run by scripts/windows --test, under Xvfb: the tests under Wine, then an evening with the installed
# program. It leaves its pictures in build/windows/pictures.
set -Eeuo pipefail
cd "$(dirname "$0")/.."
files=$1
pictures=$PWD/build/windows/pictures
linux_cli=$PWD/build/release/bin/adjutant-cli
work=$(mktemp -d)
export WINEPREFIX=$work/wine WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml=' LC_ALL=C.UTF-8
unset ADJUTANT_HOME
trap 'wineserver -k || true; wineserver -w; rm -rf "$work"' EXIT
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
    await timeout 10 xdotool search --onlyvisible --name "$1" windowfocus --sync
    sleep 2
    shift
    for key in "$@"; do xdotool key "$key" sleep 0.6; done
}

close_window() {
    keys_to ' Adjutant$' ctrl+q
    timeout 60 wineserver -w
}

# Wine passes a variable of Qt's only with WINE before its name.
run_tests() {
    local suite failed=()
    for suite in tests/core/*_test.cpp tests/app/contract_test.cpp; do
        step "$suite"
        WINEPATH="Z:$files;Z:$ADJUTANT_WINDOWS_PREFIX/bin" WINEQT_PLUGIN_PATH=Z:$files \
            WINEQT_FORCE_STDERR_LOGGING=1 \
            wine "build/windows/bin/$(basename "$(dirname "$suite")")-tests.exe" \
            "$(basename "$suite" .cpp)" </dev/null | grep -v -e ^PASS -e ^Config -e '^\*' ||
            failed+=("$suite")
    done
    [ ${#failed[@]} = 0 ] || { echo "Failed: ${failed[*]}" >&2 && false; }
}

wine winecfg -v win10 >/dev/null 2>&1
# Qt does not find Wine's stand-in for the system font, and would take the first of any.
wine reg add 'HKCU\Software\Wine\Fonts\Replacements' /v 'MS Shell Dlg' /d 'Liberation Sans' /f >/dev/null
wineserver -w
user=$WINEPREFIX/drive_c/users/$(id -un)
# Wine links these to the real home.
for folder in Documents Desktop Downloads; do
    rm -rf "${user:?}/$folder"
    mkdir "$user/$folder"
done
run_tests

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

step "A game on a network share"
mkdir -p "$WINEPREFIX/dosdevices/unc/nas/club"
cli new '\\nas\club\shared.adjutant' --rules republic
cli status '\\nas\club\shared.adjutant' | grep 'Turn 1'
test -f "$WINEPREFIX/dosdevices/unc/nas/club/shared.adjutant"

step "A turn of the sample battle in the window"
game=$games/"Republic sample.adjutant"
windows_game="C:\\users\\$(id -un)\\Documents\\Adjutant\\Republic sample.adjutant"
wine adjutant.exe &
keys_to ' Adjutant$'
shoot start
keys_to ' Adjutant$' Tab Tab Return
keys_to 'Gettysburg.* Adjutant$' F5 F5 F3 C a l e f Return F3 A r c h e r Return r 7 Return 9
shoot artillery
keys_to ' Adjutant$' F5 F5 F5 F5 F5 F5 F5
"$linux_cli" status "$game" | grep 'Turn 2'
"$linux_cli" log "$game" | grep "Calef's Battery fires on Archer"

step "The report as PDF"
keys_to ' Adjutant$' ctrl+p
keys_to '^Print or export'
shoot report
keys_to '^Print or export' ctrl+s
keys_to '^Save as PDF' ctrl+a
xdotool type 'C:\report.pdf'
xdotool key Return
await test -f "$WINEPREFIX/drive_c/report.pdf"
pdftotext "$WINEPREFIX/drive_c/report.pdf" - | grep 'fires on Archer'
keys_to '^Print or export' Escape

step "Sharing, and no installing over a program that runs"
keys_to ' Adjutant$' alt+t s
keys_to '^Share with phones'
shoot share
keys_to '^Share with phones' Escape
if install; then false; fi
close_window

step "The phones' page in a browser"
wine adjutant-cli.exe serve "$windows_game" --port 0 </dev/null 2>/dev/null | cat >"$work/links" &
await grep Spectators "$work/links"
sandbox=()
[ "$(id -u)" != 0 ] || sandbox=(--no-sandbox)
timeout 90 chromium "${sandbox[@]}" --disable-gpu --disable-background-networking --no-first-run \
    --user-data-dir="$work/browser" --window-size=400,800 \
    --app="$(sed -n 's/^Spectators  //p' "$work/links")" >/dev/null 2>&1 &
browser=$!
# The page takes its title from the game.
keys_to '^Turn 2 .* Adjutant$'
shoot phone
kill $browser
wineserver -k
wineserver -w

step "Any letters on the command line, and the same dice as on Linux"
"$linux_cli" new Żółw.adjutant --rules eia --title 'Łódź 東京'
cli note Żółw.adjutant 'Zażółć 東京' | grep 'Zażółć 東京'
"$linux_cli" log Żółw.adjutant | grep 'Zażółć 東京'
cli log Żółw.adjutant --sheet charts --output Łódź.pdf
pdfinfo Łódź.pdf | grep 'Pages: *2$'
cmp <(cli log Żółw.adjutant --format csv) <("$linux_cli" log Żółw.adjutant --format csv)
diff <(cli roll 10d100 --seed 1863 --json) <("$linux_cli" roll 10d100 --seed 1863 --json)

step "A double click on a game and on a chart set, at 150%"
# Unlike Windows, Wine 8 reads only the machine's file types.
for key in .adjutant .adjcharts Adjutant.Game Adjutant.Charts; do
    wine reg copy "HKCU\\Software\\Classes\\$key" "HKLM\\Software\\Classes\\$key" /s /f >/dev/null
done
wine reg add 'HKCU\Control Panel\Desktop' /v LogPixels /t REG_DWORD /d 144 /f >/dev/null
wineserver -w
cli charts export eia Klub.adjcharts
wine start 'C:\Łódź\Adjutant\Klub.adjcharts'
keys_to '^Import'
shoot chart-set
wineserver -k
wineserver -w
wine start "$windows_game"
keys_to 'Gettysburg.* Adjutant$' ctrl+4 F3 H a l l Return F3 D a v i s Return r 3 Return 9
shoot scaled
close_window

step "Installing again and uninstalling leave games and chart sets alone"
kept() { sha256sum "$games"/* Żółw.adjutant Klub.adjcharts Łódź.pdf; }
before=$(kept)
install
wine uninstall.exe /S
wineserver -w
[ "$(kept)" = "$before" ]
[ "$(find . -mindepth 1 | wc -l)" = 3 ]
test ! -e "$shortcut"
if wine reg query 'HKCU\Software\Classes\.adjutant' >/dev/null 2>&1; then false; fi

step "The portable zip"
unzip -q "$files.zip"
wine Adjutant-*/adjutant-cli.exe status Żółw.adjutant </dev/null | grep 'Łódź 東京'
echo "All of it works under Wine. The pictures are in $pictures."
