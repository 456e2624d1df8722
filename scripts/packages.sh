# Sourced by the other scripts: the Debian packages that each needs, and how to get them.

# Debian 12's usual Boost is too old.
boost_package=libboost-dev
! grep -qs -e '^12' -e '^bookworm' /etc/debian_version || boost_package=libboost1.81-dev

build_packages=(g++ cmake ninja-build ccache qt6-base-dev qt6-qpa-plugins libgl-dev libspdlog-dev
    libcli11-dev nlohmann-json3-dev libexpected-dev libcsv-dev libsqlite3-dev libqrcodegencpp-dev
    libicu-dev libxml2-dev libminizip-dev libxlsxwriter-dev zlib1g-dev "$boost_package"
    fonts-dejavu-core fonts-liberation)
test_packages=(poppler-utils chromium bsdutils dbus-daemon)
# clang-tidy 22 is the first to skip system headers, which makes it three times as fast.
lint_packages=(git clang-22 clang-format-22 clang-tidy-22)
sanitize_packages=(clang-22 libclang-rt-22-dev)
windows_packages=(g++-mingw-w64-x86-64-posix libz-mingw-w64-dev qt6-base-dev-tools nsis dpkg-dev make tcl
    icu-devtools zip)
wine_packages=(wine wine64 xvfb xauth xdotool imagemagick chromium poppler-utils unzip)

as_root() {
    if [ "$(id -u)" = 0 ]; then "$@"; else sudo "$@"; fi
}

# Installs those that are missing. Where it cannot, it says what to install.
need_packages() {
    if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
        echo "This is not Debian. If the build fails, install your system's equivalents of: $*" >&2
        return
    fi
    local package missing=()
    for package in "$@"; do
        [ "$(dpkg-query -W -f='${db:Status-Status}' "$package" 2>/dev/null)" = installed ] ||
            missing+=("$package")
    done
    [ ${#missing[@]} -gt 0 ] || return 0
    if [ "$(id -u)" != 0 ] && ! command -v sudo >/dev/null; then
        echo "As root, run: apt-get install --no-install-recommends ${missing[*]}" >&2
        exit 1
    fi
    echo "Installing ${missing[*]}"
    as_root apt-get update -qq
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends \
        "${missing[@]}" >/dev/null
}

# build PRESET [TARGET]: one job a core, as each may take a gigabyte.
build() {
    cmake --preset "$1" --log-level=WARNING >/dev/null
    cmake --build "build/$1" --parallel "$(getconf _NPROCESSORS_ONLN)" ${2:+--target "$2"}
}

sources() {
    find app bench core server tests ui -name '*.cpp' -o -name '*.h'
}

# Runs an exported function on each line of the input.
on_every_core() {
    xargs -d '\n' -n 1 -P "$(getconf _NPROCESSORS_ONLN)" bash -c "$1"' "$0"'
}

# The compile commands and moc's output, with nothing compiled.
prepare_lint() {
    cmake --preset lint --log-level=WARNING >/dev/null
    ninja -C build/lint -t targets all | sed -n 's/^\([a-z_-]*_autogen\): phony/\1/p' |
        xargs ninja -C build/lint >/dev/null
}
