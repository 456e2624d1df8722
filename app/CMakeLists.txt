adjutant_library(app/cli USES core/session server ui/export PRIVATE_LINKS CLI11::CLI11)
# Only glue, and the slowest library to optimise.
target_compile_options(adjutant_app_cli PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-Og>)
# A single batch reads these headers only once anyway.
set_target_properties(adjutant_app_cli PROPERTIES DISABLE_PRECOMPILE_HEADERS "${CMAKE_UNITY_BUILD}")
target_precompile_headers(adjutant_app_cli PRIVATE
    <filesystem> <functional> <random> <variant> <fmt/format.h> <nlohmann/json.hpp> <tl/expected.hpp>)

add_executable(adjutant-cli cli_main.cpp)
target_link_libraries(adjutant-cli PRIVATE adjutant_app_cli)
adjutant_program(adjutant-cli)

add_executable(adjutant WIN32 MACOSX_BUNDLE main.cpp)
target_link_libraries(adjutant PRIVATE adjutant_ui_window)
adjutant_program(adjutant)
