adjutant_library(tests/support USES core/session core/report LINKS Qt6::Test
    PRIVATE_LINKS minizip::minizip ZLIB::ZLIB)
target_compile_definitions(adjutant_tests_support PUBLIC ADJUTANT_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder, and one CTest test for each NAME_test.cpp in it.
function(adjutant_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.cpp ${folder}/*.h)
    if(WIN32)
        # These drive Chromium through a shell.
        list(FILTER sources EXCLUDE REGEX "/(browser|export_test|phone_test)\\.")
    endif()
    if(NOT TARGET Qt6::DBus)
        list(FILTER sources EXCLUDE REGEX "/awake_test")
    endif()
    add_executable(${folder}-tests ${sources})
    adjutant_program(${folder}-tests)
    set_target_properties(${folder}-tests PROPERTIES AUTOMOC ON)
    target_link_libraries(${folder}-tests PRIVATE adjutant_tests_support ${ARGN})
    target_precompile_headers(${folder}-tests PRIVATE <QtTest> <filesystem> <random> <nlohmann/json.hpp> <fmt/format.h>)
    # A single batch reads those headers only once anyway.
    set_target_properties(${folder}-tests PROPERTIES DISABLE_PRECOMPILE_HEADERS "${CMAKE_UNITY_BUILD}")
    # Optimising test code costs more time than it saves.
    target_compile_options(${folder}-tests PRIVATE $<$<NOT:$<BOOL:${MSVC}>>:-O0>)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.8)
        # Qt's own QTRY_ macros narrow a number.
        set_target_properties(${folder}-tests PROPERTIES ADJUTANT_MAY_NARROW ON)
    endif()
    list(FILTER sources INCLUDE REGEX "_test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM suite)
        add_test(NAME ${folder}/${suite} COMMAND ${folder}-tests ${suite})
    endforeach()
endfunction()

adjutant_tests(core SQLite::SQLite3)
if(NOT ADJUTANT_CORE_ONLY)
    adjutant_tests(app adjutant_app_cli Qt6::Network $<TARGET_NAME_IF_EXISTS:Qt6::DBus>)
    adjutant_tests(ui adjutant_ui_window Qt6::Network)
    target_precompile_headers(ui-tests PRIVATE <QtWidgets>)
    add_dependencies(app-tests adjutant-cli)
    add_custom_target(all-tests)
    add_dependencies(all-tests core-tests app-tests ui-tests)
endif()

# Compiled with the tests, so that it cannot fall behind the parsers.
adjutant_library(tests/fuzz USES tests/support)
if(ADJUTANT_FUZZ)
    add_executable(adjutant-fuzz fuzz/fuzz.cpp support/sheet_fuzz.cpp support/workbooks.cpp)
    target_link_libraries(adjutant-fuzz PRIVATE adjutant_core_session adjutant_core_report minizip::minizip
        -fsanitize=fuzzer)
endif()
