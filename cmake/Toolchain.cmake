find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without the sloppiness, ccache gives up on anything that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER
        ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
endif()

add_library(adjutant_options INTERFACE)
target_include_directories(adjutant_options INTERFACE ${PROJECT_SOURCE_DIR})
target_compile_definitions(adjutant_options INTERFACE
    ADJUTANT_VERSION="${PROJECT_VERSION}" QT_NO_KEYWORDS)

if(MSVC)
    target_compile_options(adjutant_options INTERFACE /W4 /utf-8)
else()
    target_compile_options(adjutant_options INTERFACE
        -Wall -Wextra -Wpedantic -Wconversion -Wno-sign-conversion -Wnon-virtual-dtor
        -Wno-missing-field-initializers
        $<$<BOOL:$<TARGET_PROPERTY:ADJUTANT_MAY_NARROW>>:-Wno-conversion>
        $<$<BOOL:${ADJUTANT_WERROR}>:-Werror>
        # g++ 12 raises these inside std::string and std::optional (GCC bugs 105329 and 80635).
        $<$<CXX_COMPILER_ID:GNU>:-Wno-restrict -Wno-maybe-uninitialized>)
endif()
