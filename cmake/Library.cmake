# adjutant_library(core/game USES core/charts LINKS ... PRIVATE_LINKS ...)
#
# Makes the folder and those in it a static library, adjutant_core_game. A source may include project
# headers only from its own library and from those that it USES, directly or not.
function(adjutant_library folder)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "USES;LINKS;PRIVATE_LINKS")
    string(REPLACE "/" "_" target "adjutant/${folder}")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS
        ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    add_library(${target} STATIC ${sources})
    target_link_libraries(${target} PUBLIC adjutant_options ${arg_LINKS} PRIVATE ${arg_PRIVATE_LINKS})

    set(visible ${folder})
    foreach(used IN LISTS arg_USES)
        string(REPLACE "/" "_" used_target "adjutant/${used}")
        target_link_libraries(${target} PUBLIC ${used_target})
        get_target_property(inherited ${used_target} ADJUTANT_VISIBLE)
        list(APPEND visible ${inherited})
    endforeach()
    list(REMOVE_DUPLICATES visible)
    set_target_properties(${target} PROPERTIES ADJUTANT_VISIBLE "${visible}")

    list(JOIN visible "|" allowed)
    foreach(source IN LISTS sources)
        file(STRINGS ${source} includes REGEX "^#include \".*/")
        foreach(line IN LISTS includes)
            if(NOT line MATCHES "^#include \"(${allowed})/")
                message(SEND_ERROR "${source} has ${line}, which ${folder} may not use")
            endif()
        endforeach()
    endforeach()
endfunction()
