file(GLOB sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX real_window)
add_executable(adjutant-bench ${sources} ../tests/ui/jobs.cpp ../tests/ui/player.cpp)
target_link_libraries(adjutant-bench PRIVATE adjutant_ui_window adjutant_tests_support Qt6::Network)

# The program, but for a line that it prints once it has painted.
add_executable(real-window real_window.cpp)
target_link_libraries(real-window PRIVATE adjutant_ui_window)
add_dependencies(adjutant-bench real-window)
