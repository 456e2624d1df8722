# What a Windows build needs besides the code. scripts/windows drives it.

# Gives a program its icon, version information and manifest.
function(adjutant_program target)
    if(WIN32)
        configure_file(${PROJECT_SOURCE_DIR}/resources/windows/program.rc.in ${target}.rc)
        target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${target}.rc)
    endif()
endfunction()

if(NOT WIN32)
    return()
endif()

enable_language(RC)
target_compile_definitions(adjutant_options INTERFACE
    _WIN32_WINNT=0x0A00 NOMINMAX WIN32_LEAN_AND_MEAN U_STATIC_IMPLEMENTATION LIBXML_STATIC)
target_compile_options(adjutant_options INTERFACE $<$<BOOL:${MINGW}>:-Wa,-mbig-obj>)
target_link_libraries(adjutant_options INTERFACE ws2_32 mswsock)
