set(CMAKE_AUTOMOC ON)

adjutant_library(ui/widgets USES core/dice LINKS Qt6::Widgets)
adjutant_library(ui/game USES ui/widgets core/session)
adjutant_library(ui/republic USES ui/game)
add_library(adjutant_ui_window INTERFACE)

target_precompile_headers(adjutant_ui_widgets PRIVATE
    <filesystem> <functional> <random> <set> <variant> <fmt/core.h> <tl/expected.hpp> <QtWidgets>)
foreach(folder game republic)
    target_precompile_headers(adjutant_ui_${folder} REUSE_FROM adjutant_ui_widgets)
endforeach()
