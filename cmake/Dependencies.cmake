find_package(Qt6 6.4 REQUIRED COMPONENTS Concurrent Core Gui Network PrintSupport Widgets)
find_package(Boost 1.81 REQUIRED CONFIG)
find_package(CLI11 REQUIRED)
find_package(fmt REQUIRED)
find_package(ICU REQUIRED COMPONENTS i18n uc)
find_package(LibXml2 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(spdlog REQUIRED)
find_package(SQLite3 REQUIRED)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(ZLIB REQUIRED)

# For libraries that ship no CMake package.
function(adjutant_import name header library)
    find_path(${name}_INCLUDE_DIR ${header} REQUIRED)
    find_library(${name}_LIBRARY ${library} REQUIRED)
    add_library(${name}::${name} UNKNOWN IMPORTED)
    set_target_properties(${name}::${name} PROPERTIES
        IMPORTED_LOCATION ${${name}_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${${name}_INCLUDE_DIR})
endfunction()

# libcsv is LGPL, so it is linked dynamically.
adjutant_import(csv csv.h csv)
adjutant_import(minizip minizip/unzip.h minizip)
adjutant_import(xlsxwriter xlsxwriter.h xlsxwriter)
adjutant_import(qrcodegen qrcodegen/qrcodegen.hpp qrcodegencpp)

if(UNIX AND NOT APPLE)
    find_package(Qt6 REQUIRED COMPONENTS DBus)
endif()
if(ADJUTANT_TESTS)
    find_package(Qt6 REQUIRED COMPONENTS Test)
endif()
