# Sourced by scripts/windows: cross-builds the libraries from Debian's source packages, once, into a
# cache outside the checkout. A library that was stopped half way goes on where it was.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/adjutant/windows
export ADJUTANT_WINDOWS_PREFIX=$cache/prefix
toolchain=$PWD/cmake/windows/mingw.cmake

# apt with lists of its own, so that the system's stay as they are.
source_apt() {
    apt-get -qq -o Dir::Etc::SourceList="$cache/apt/sources.list" -o Dir::Etc::SourceParts=- \
        -o Dir::State::Lists="$cache/apt/lists" -o Dir::Cache="$cache/apt" \
        -o APT::Sandbox::User="$(id -un)" "$@"
}

# The system's own Debian mirrors, as sources.
list_sources() {
    mkdir -p "$cache/apt/lists/partial"
    apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
        sort -u >"$cache/apt/sources.list"
    source_apt update
}

# unpack PACKAGE [--tar-only]: into $cache/source/PACKAGE, with Debian's patches unless told not to.
unpack() {
    [ ! -d "$cache/source/$1" ] || return 0
    [ -n "${sources_listed:-}" ] || list_sources
    sources_listed=yes
    local download=$cache/download/$1
    rm -rf "$download"
    mkdir -p "$download" "$cache/source"
    (cd "$download" && source_apt source --download-only ${2:-} "$1")
    if [ -n "${2:-}" ]; then
        mkdir "$download/tree"
        tar -xf "$download"/*.orig.tar.?z -C "$download/tree" --strip-components=1
    else
        dpkg-source -q --no-check -x "$download"/*.dsc "$download/tree" >/dev/null
    fi
    mv "$download/tree" "$cache/source/$1"
    rm -rf "$download"
}

# cross_build NAME SOURCE [CMAKE OPTIONS]
cross_build() {
    local build=$cache/build/$1
    [ -f "$build/build.ninja" ] ||
        cmake -S "$2" -B "$build" -G Ninja --log-level=WARNING -Wno-dev --no-warn-unused-cli \
            --toolchain "$toolchain" -DCMAKE_BUILD_TYPE=Release \
            -DCMAKE_INSTALL_PREFIX="$ADJUTANT_WINDOWS_PREFIX" "${@:3}"
    cmake --build "$build" --parallel "$(getconf _NPROCESSORS_ONLN)"
    cmake --install "$build" >/dev/null
    rm -rf "$build"
}

make_qt() {
    unpack qt6-base
    cross_build qt "$cache/source/qt6-base" -DCMAKE_BUILD_TYPE=MinSizeRel \
        -DQT_BUILD_EXAMPLES=OFF -DQT_BUILD_TESTS=OFF -DINPUT_opengl=no -DFEATURE_system_zlib=ON \
        -DFEATURE_{dbus,sql,xml,tabletevent,vulkan,pkg_config,freetype,jpeg,schannel}=OFF
}

make_fmt() {
    unpack fmtlib
    cross_build fmt "$cache/source/fmtlib" -DFMT_DOC=OFF -DFMT_TEST=OFF
}

make_spdlog() {
    unpack spdlog
    cross_build spdlog "$cache/source/spdlog" -DSPDLOG_FMT_EXTERNAL=ON -DSPDLOG_BUILD_EXAMPLE=OFF \
        -DSPDLOG_BUILD_TESTS=OFF -DSPDLOG_BUILD_BENCH=OFF
}

# Only its parsers, with no way to reach a network.
make_libxml2() {
    unpack libxml2
    cross_build libxml2 "$cache/source/libxml2" -DBUILD_SHARED_LIBS=OFF \
        -DLIBXML2_WITH_{FTP,HTTP,ICONV,LZMA,ZLIB,MODULES,PYTHON,PROGRAMS,TESTS,CATALOG}=OFF
}

make_others() {
    unpack sqlite3
    unpack libcsv
    unpack icu
    unpack minizip
    unpack libxlsxwriter
    unpack qr-code-generator --tar-only
    mkdir -p "$cache/source/sqlite3/amalgamation" "$cache/source/icu/source/converters"
    (cd "$cache/source/sqlite3/amalgamation" && ../configure --disable-tcl -q && make -s sqlite3.c >/dev/null)
    (
        cd "$cache/source/icu/source/converters"
        data=$(basename ../data/in/icudt*l.dat)
        icupkg --list "../data/in/$data" | grep -v -e '\.cnv$' -e '^cnvalias' >unused.txt
        icupkg --remove unused.txt "../data/in/$data" "$data"
        # The file's name becomes the symbol that ICU looks for.
        mv "$data" "${data%l.dat}.dat"
        genccode --filename icudt_dat "${data%l.dat}.dat" >/dev/null
    )
    cross_build others cmake/windows -DSOURCES="$cache/source"
}

# Debian's own files serve for the libraries that are only headers.
make_headers() {
    local folder
    mkdir -p "$ADJUTANT_WINDOWS_PREFIX"/{include,share/cmake,lib/headers/cmake}
    for folder in boost CLI nlohmann tl; do
        ln -sfn "/usr/include/$folder" "$ADJUTANT_WINDOWS_PREFIX/include/$folder"
    done
    cp -r /usr/share/cmake/{CLI11,nlohmann_json,tl-expected} "$ADJUTANT_WINDOWS_PREFIX/share/cmake"
    cp -r /usr/lib/x86_64-linux-gnu/cmake/{Boost,boost_headers}-1.81.0 \
        "$ADJUTANT_WINDOWS_PREFIX/lib/headers/cmake"
}

make_libraries() {
    local library
    mkdir -p "$ADJUTANT_WINDOWS_PREFIX"
    for library in headers fmt spdlog libxml2 others qt; do
        if [ ! -f "$ADJUTANT_WINDOWS_PREFIX/$library.done" ]; then
            echo "Building $library for Windows"
            "make_$library"
            touch "$ADJUTANT_WINDOWS_PREFIX/$library.done"
        fi
    done
}
