file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "(empty|real)_window")
add_executable(adjutant-bench ${sources})
target_link_libraries(adjutant-bench PRIVATE adjutant_ui_window adjutant_tests_support Qt6::Network)

# The yardstick for start-up: Qt Widgets and nothing else.
add_executable(empty-window empty_window.cpp)
target_link_libraries(empty-window PRIVATE adjutant_options Qt6::Widgets)
# The program, but for a line that it prints once it has painted.
add_executable(real-window real_window.cpp)
target_link_libraries(real-window PRIVATE adjutant_ui_window)
add_dependencies(adjutant-bench empty-window real-window)
