# Qt Gui only, so that the command line can write a PDF.
adjutant_library(ui/print USES core/report LINKS Qt6::Gui)

adjutant_library(ui/export USES ui/print core/game)

set(CMAKE_AUTOMOC ON)
adjutant_library(ui/widgets USES core/view LINKS Qt6::Widgets)
adjutant_library(ui/board USES ui/widgets)
adjutant_library(ui/display USES ui/board)
adjutant_library(ui/game USES ui/board core/session)
adjutant_library(ui/chart USES ui/game LINKS Qt6::Concurrent)
adjutant_library(ui/republic USES ui/chart)
adjutant_library(ui/eia USES ui/chart PRIVATE_LINKS Qt6::Concurrent)
adjutant_library(ui/editor USES ui/game)
adjutant_library(ui/own USES ui/chart ui/editor)
adjutant_library(ui/report USES ui/game ui/export LINKS Qt6::PrintSupport PRIVATE_LINKS Qt6::Concurrent)
adjutant_library(ui/share USES ui/game core/report server PRIVATE_LINKS Qt6::Network)
adjutant_library(ui/window USES ui/republic ui/eia ui/own ui/editor ui/report ui/share ui/display
    PRIVATE_LINKS spdlog::spdlog)

target_precompile_headers(adjutant_ui_widgets PRIVATE
    <filesystem> <functional> <random> <set> <variant> <fmt/format.h> <tl/expected.hpp> <QtWidgets>)
foreach(folder board display game chart republic eia own editor report share window)
    target_precompile_headers(adjutant_ui_${folder} REUSE_FROM adjutant_ui_widgets)
endforeach()

file(GLOB fonts ${PROJECT_SOURCE_DIR}/resources/fonts/*.otf)
qt_add_resources(adjutant_ui_widgets fonts PREFIX /adjutant BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${fonts} OPTIONS --no-compress)
file(GLOB_RECURSE manual CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*)
list(FILTER manual EXCLUDE REGEX /docs/developers/)
qt_add_resources(adjutant_ui_window manual PREFIX /adjutant BASE ${PROJECT_SOURCE_DIR} FILES ${manual})
qt_add_resources(adjutant_ui_window icon PREFIX /adjutant BASE ${PROJECT_SOURCE_DIR}/resources
    FILES ${PROJECT_SOURCE_DIR}/resources/icons/adjutant.png)
