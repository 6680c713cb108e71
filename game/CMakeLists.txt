find_package(Threads REQUIRED)

# A folder's own sources, and then whatever this system adds to it.
function(find_sources result folder)
    get_filename_component(name ${folder} NAME)
    list(TRANSFORM system_parts REPLACE .+ "system/\\0/${name}/*.cpp" OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE own CONFIGURE_DEPENDS ${folder}/*.cpp)
    file(GLOB_RECURSE added CONFIGURE_DEPENDS ${patterns})
    set(${result} ${own} ${added} PARENT_SCOPE)
endfunction()

# In a joined build the rooms from here on are one library and one unit, which reads their headers and makes their
# templates once. The further arguments are their options in any build.
macro(start_unit name)
    set(unit ${name}_unit)
    set(unit_options ${ARGN})
    if("${name}" IN_LIST IRONBEARING_UNOPTIMISED)
        list(APPEND unit_options -O0)
    endif()
endmacro()

# Sets `result` to the libraries that hold these rooms.
function(libraries_of result)
    set(libraries)
    foreach(room IN LISTS ARGN)
        get_target_property(joined ${room} ALIASED_TARGET)
        if(joined MATCHES _unit$)
            set(room ${joined})
        endif()
        list(APPEND libraries ${room})
    endforeach()
    set(${result} ${libraries} PARENT_SCOPE)
endfunction()

# Makes a folder a library, named after its last part. A room can link only those above it in this file.
function(add_room folder)
    cmake_parse_arguments(ROOM "" "" "USES;PRIVATELY;DEFINES" ${ARGN})
    get_filename_component(name ${folder} NAME)
    foreach(room IN LISTS ROOM_USES)
        if(NOT TARGET ${room})
            message(FATAL_ERROR "${folder} uses ${room}, which must come before it")
        endif()
    endforeach()
    set(library ${name})
    if(IRONBEARING_JOINED)
        set(library ${unit})
    endif()
    if(NOT TARGET ${library})
        add_library(${library} STATIC)
        target_include_directories(${library} PUBLIC ${PROJECT_SOURCE_DIR}/game)
        target_compile_options(${library} PRIVATE ${unit_options})
    endif()
    if(IRONBEARING_JOINED)
        add_library(${name} ALIAS ${library})
    endif()
    find_sources(sources ${folder})
    target_sources(${library} PRIVATE ${sources})
    target_compile_definitions(${library} PRIVATE ${ROOM_DEFINES})
    libraries_of(used ${ROOM_USES})
    list(REMOVE_ITEM used ${library})
    target_link_libraries(${library} PUBLIC ${used} PRIVATE ${ROOM_PRIVATELY})
endfunction()

# For what takes little of a frame. Optimising it lightly makes a cold build much quicker.
set(lightly $<$<CONFIG:Release>:${light_optimisation}>)
set(version IRONBEARING_VERSION="${PROJECT_VERSION}")
# A game for another system must never fall back on this checkout's data, which Wine would let it find.
set(built_from IRONBEARING_BUILT_FROM="$<IF:$<BOOL:${CMAKE_CROSSCOMPILING}>,/nowhere,${PROJECT_SOURCE_DIR}>")

start_unit(base)
# Version 4 of utfcpp renamed its target.
add_room(base/core USES fmt::fmt nlohmann_json::nlohmann_json DEFINES ${built_from}
         PRIVATELY $<TARGET_NAME_IF_EXISTS:utf8cpp> $<TARGET_NAME_IF_EXISTS:utf8cpp::utf8cpp>)
add_room(base/protocol USES core)

start_unit(content ${lightly})
add_room(content/formats USES protocol PRIVATELY tomlplusplus::tomlplusplus)
add_room(content/kinds USES formats)
add_room(content/levels USES kinds)
add_room(content/tiled USES levels PRIVATELY pugixml::pugixml ZLIB::ZLIB zstd)
add_room(content/library USES tiled PRIVATELY zip ZLIB::ZLIB utf8proc)

start_unit(rules)
add_room(rules/nav USES core)
add_room(rules/sim USES levels nav PRIVATELY box2d::box2d)
add_room(rules/ai USES sim)
add_room(rules/match USES ai)
add_room(rules/survival USES match)

start_unit(records ${lightly})
add_room(records/replay USES survival PRIVATELY zstd DEFINES ${version})
add_room(records/career USES library)
add_room(records/speedrun USES career PRIVATELY pugixml::pugixml)
add_room(records/results USES replay speedrun)
add_room(records/board USES replay library DEFINES ${version})

start_unit(bot)
add_room(tools/bot USES survival)

start_unit(tools ${lightly})
add_room(tools/balance USES bot)
add_room(tools/editor USES balance library)
add_room(tools/range USES match)
add_room(tools/bench USES match)

start_unit(picture)
add_room(client/platform USES core SDL2::SDL2
         PRIVATELY sdl_image SDL2_mixer::SDL2_mixer $<TARGET_NAME_IF_EXISTS:Fontconfig::Fontconfig> Freetype::Freetype
                   harfbuzz fribidi utf8proc giflib pugixml::pugixml Threads::Threads)
add_room(client/view USES levels platform)

# The music is made as it plays, so even a debug build must keep up.
start_unit(sound -O2 -fno-math-errno)
add_room(client/audio USES levels platform Threads::Threads)

start_unit(interface ${lightly})
add_room(client/ui USES levels platform PRIVATELY unibreak)
add_room(client/input USES career ui view)
add_room(client/hud USES input match speedrun)
add_room(client/shell USES audio board hud results)
add_room(client/panels USES shell)
add_room(client/battle USES panels bot)
add_room(client/clips USES battle)

start_unit(screens ${lightly})
add_room(client/screens USES clips editor range)
add_room(client/app USES screens)

find_sources(commands cli)
add_executable(ironbearing ${commands})
set_target_properties(ironbearing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ironbearing PRIVATE app bench CLI11::CLI11)
target_compile_definitions(ironbearing PRIVATE ${version})
target_compile_options(ironbearing PRIVATE ${lightly})
# CLI11 is slow to optimise, and runs once. But the linker may give its copy of a template, such as std::string, to
# the whole game, and with GCC's -Og that is a fair one.
set_source_files_properties(cli/syntax.cpp PROPERTIES COMPILE_OPTIONS
                            $<IF:$<AND:$<CXX_COMPILER_ID:GNU>,$<CONFIG:Release>>,-Og,-O0>)
