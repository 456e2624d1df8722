# The libraries that have no CMake build of their own. scripts/windows-libraries.sh sets SOURCES.
cmake_minimum_required(VERSION 3.25)
project(AdjutantWindowsLibraries C CXX)

add_library(sqlite3 STATIC ${SOURCES}/sqlite3/amalgamation/sqlite3.c)
install(FILES ${SOURCES}/sqlite3/amalgamation/sqlite3.h TYPE INCLUDE)

# A DLL, as the LGPL asks.
add_library(csv SHARED ${SOURCES}/libcsv/libcsv.c)
target_include_directories(csv PRIVATE ${SOURCES}/libcsv)
install(FILES ${SOURCES}/libcsv/csv.h TYPE INCLUDE)

add_library(qrcodegencpp STATIC ${SOURCES}/qr-code-generator/cpp/qrcodegen.cpp)
install(FILES ${SOURCES}/qr-code-generator/cpp/qrcodegen.hpp DESTINATION include/qrcodegen)

# Of ICU only what detects and converts encodings, which is a sixth of its size.
set(icu ${SOURCES}/icu/source)
file(GLOB common ${icu}/common/*.cpp)
file(GLOB detection ${icu}/i18n/cs*.cpp ${icu}/i18n/inputext.cpp ${icu}/i18n/ucsdet.cpp ${icu}/i18n/ucln_in.cpp)
add_library(icuuc STATIC ${common} ${icu}/converters/icudt_dat.c)
# The data is a C file that includes headers written for C++.
set_source_files_properties(${icu}/converters/icudt_dat.c PROPERTIES COMPILE_OPTIONS "-include;uchar.h")
add_library(icuin STATIC ${detection})
target_compile_definitions(icuuc PRIVATE U_COMMON_IMPLEMENTATION U_STATIC_IMPLEMENTATION)
target_compile_definitions(icuin PRIVATE U_I18N_IMPLEMENTATION U_STATIC_IMPLEMENTATION)
target_include_directories(icuuc PUBLIC ${icu}/common)
target_link_libraries(icuin PRIVATE icuuc)
install(DIRECTORY ${icu}/common/unicode ${icu}/i18n/unicode TYPE INCLUDE)

set(zip ${SOURCES}/minizip)
add_library(minizip STATIC ${zip}/ioapi.c ${zip}/iowin32.c ${zip}/unzip.c ${zip}/zip.c)
install(FILES ${zip}/ioapi.h ${zip}/unzip.h ${zip}/zip.h DESTINATION include/minizip)

# With the one minizip above, in place of its own copy.
set(xlsx ${SOURCES}/libxlsxwriter)
file(GLOB writer ${xlsx}/src/*.c)
add_library(xlsxwriter STATIC ${writer})
target_compile_definitions(xlsxwriter PRIVATE USE_SYSTEM_MINIZIP USE_STANDARD_TMPFILE USE_NO_MD5)
target_include_directories(xlsxwriter PRIVATE ${xlsx}/include ${SOURCES})
install(DIRECTORY ${xlsx}/include/ TYPE INCLUDE)

install(TARGETS sqlite3 csv qrcodegencpp icuuc icuin minizip xlsxwriter)
