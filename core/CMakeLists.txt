adjutant_library(core/base
    LINKS fmt::fmt tl::expected nlohmann_json::nlohmann_json
    PRIVATE_LINKS Qt6::Core csv::csv ICU::i18n ICU::uc LibXml2::LibXml2
        xlsxwriter::xlsxwriter minizip::minizip ZLIB::ZLIB)
# Keeps the macros of windows.h from the other sources of a batch.
set_source_files_properties(base/files/system.cpp base/files/stay_awake.cpp
    PROPERTIES SKIP_UNITY_BUILD_INCLUSION "${WIN32}")
if(UNIX AND NOT APPLE)
    target_link_libraries(adjutant_core_base PRIVATE Qt6::DBus)
endif()
adjutant_library(core/tables USES core/base PRIVATE_LINKS Qt6::Core)
adjutant_library(core/dice USES core/tables PRIVATE_LINKS Qt6::Core)
adjutant_library(core/units USES core/tables PRIVATE_LINKS Qt6::Core)
adjutant_library(core/charts USES core/dice core/units LINKS Boost::headers PRIVATE_LINKS Qt6::Core)
# Only values that a viewer may know. What is built on it alone cannot reach a secret.
adjutant_library(core/view USES core/dice core/units)
adjutant_library(core/game USES core/charts core/view)
adjutant_library(core/rules/republic USES core/game)
adjutant_library(core/rules/eia USES core/game)
adjutant_library(core/rules/own USES core/game)
adjutant_library(core/report USES core/view PRIVATE_LINKS qrcodegen::qrcodegen)
adjutant_library(core/store USES core/game PRIVATE_LINKS Qt6::Core SQLite::SQLite3)
adjutant_library(core/session USES core/store core/rules/republic core/rules/eia core/rules/own
    PRIVATE_LINKS Qt6::Core)

set(resources ${PROJECT_SOURCE_DIR}/resources)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${resources}/*.csv ${resources}/web/*)
qt_add_resources(adjutant_core_base data PREFIX /adjutant BASE ${resources} FILES ${data})

target_precompile_headers(adjutant_core_rules_republic PRIVATE
    <algorithm> <filesystem> <functional> <map> <memory> <variant> <fmt/format.h> <tl/expected.hpp>)
target_precompile_headers(adjutant_core_rules_eia REUSE_FROM adjutant_core_rules_republic)
