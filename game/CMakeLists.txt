# The lowest version of each library.
find_package(fmt 9.1 REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(tomlplusplus 3.3 REQUIRED)
find_package(pugixml 1.13 REQUIRED)
find_package(ZLIB 1.2.11 REQUIRED)
find_package(box2d 2.4 REQUIRED)
find_package(SDL2 2.0.22 REQUIRED)
find_package(SDL2_mixer 2.6 REQUIRED)
find_package(Freetype 2.10 REQUIRED)
find_package(Fontconfig 2.13 REQUIRED)
find_package(Threads REQUIRED)
find_package(CLI11 2.1 REQUIRED)

# Asked for 3.2, its package would refuse 4.
find_package(utf8cpp REQUIRED)
if(utf8cpp_VERSION VERSION_LESS 3.2)
    message(FATAL_ERROR "utfcpp is ${utf8cpp_VERSION}, but 3.2 or later is needed")
endif()

# For a library whose CMake package is missing, asks for its tools too, or does not know its own version.
find_package(PkgConfig REQUIRED)
function(import_library name module)
    pkg_check_modules(${name} REQUIRED IMPORTED_TARGET GLOBAL ${module})
    add_library(${name} ALIAS PkgConfig::${name})
endfunction()
import_library(sdl_image SDL2_image>=2.6)
import_library(zstd libzstd>=1.4)
import_library(zip libzip>=1.7)
import_library(utf8proc libutf8proc>=2.6)
import_library(unibreak libunibreak>=1.1)
import_library(fribidi fribidi>=1.0)
import_library(harfbuzz harfbuzz>=6.0)

# Makes a folder a library, named after its last part. A room can link only those above it in this file.
function(add_room folder)
    cmake_parse_arguments(ROOM "" "" "USES;PRIVATELY" ${ARGN})
    get_filename_component(name ${folder} NAME)
    foreach(room IN LISTS ROOM_USES)
        if(NOT TARGET ${room})
            message(FATAL_ERROR "${folder} uses ${room}, which must come before it")
        endif()
    endforeach()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${folder}/*.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/game)
    target_link_libraries(${name} PUBLIC ${ROOM_USES} PRIVATE ${ROOM_PRIVATELY})
endfunction()

# Version 4 of utfcpp renamed its target.
add_room(base/core USES fmt::fmt nlohmann_json::nlohmann_json
         PRIVATELY $<TARGET_NAME_IF_EXISTS:utf8cpp> $<TARGET_NAME_IF_EXISTS:utf8cpp::utf8cpp>)
add_room(base/protocol USES core)

add_room(content/formats USES protocol PRIVATELY tomlplusplus::tomlplusplus)
add_room(content/kinds USES formats)
add_room(content/levels USES kinds)
add_room(content/tiled USES levels PRIVATELY pugixml::pugixml ZLIB::ZLIB zstd)
add_room(content/library USES tiled PRIVATELY zip utf8proc)

add_room(rules/nav USES core)
add_room(rules/sim USES levels nav PRIVATELY box2d::box2d)
add_room(rules/ai USES sim)
add_room(rules/match USES ai)
add_room(rules/survival USES match)

add_room(records/replay USES survival PRIVATELY zstd)
add_room(records/career USES library)
add_room(records/speedrun USES career PRIVATELY pugixml::pugixml)
add_room(records/results USES replay speedrun)

add_room(tools/bot USES survival)
add_room(tools/balance USES bot)
add_room(tools/editor USES balance library)
add_room(tools/range USES match)
add_room(tools/bench USES match)

add_room(client/platform USES core SDL2::SDL2
         PRIVATELY sdl_image SDL2_mixer::SDL2_mixer Fontconfig::Fontconfig Freetype::Freetype
                   harfbuzz fribidi utf8proc pugixml::pugixml)
add_room(client/view USES levels platform)
add_room(client/audio USES levels platform Threads::Threads)
add_room(client/ui USES levels platform PRIVATELY unibreak)
add_room(client/input USES career ui view)
add_room(client/hud USES input match speedrun)
add_room(client/shell USES audio hud results)
add_room(client/panels USES shell)
add_room(client/battle USES panels)
add_room(client/screens USES battle editor range)
add_room(client/app USES screens)

file(GLOB_RECURSE commands CONFIGURE_DEPENDS cli/*.cpp)
add_executable(ironbearing ${commands})
set_target_properties(ironbearing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_libraries(ironbearing PRIVATE app bench CLI11::CLI11)

target_compile_definitions(core PRIVATE IRONBEARING_BUILT_FROM="${PROJECT_SOURCE_DIR}")
target_compile_definitions(replay PRIVATE IRONBEARING_VERSION="${PROJECT_VERSION}")
target_compile_definitions(ironbearing PRIVATE IRONBEARING_VERSION="${PROJECT_VERSION}")
# The music is made as it plays, so even a debug build must keep up.
target_compile_options(audio PRIVATE -O2 -fno-math-errno)
# CLI11 is slow to optimise, and runs once.
set_source_files_properties(cli/syntax.cpp PROPERTIES COMPILE_OPTIONS -O0)
