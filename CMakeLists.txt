cmake_minimum_required(VERSION 3.22)
project(IronBearing VERSION 0.1.0 LANGUAGES CXX)

option(IRONBEARING_TESTS "Build the tests" ON)
option(IRONBEARING_PINNED "On Linux, build the pinned libraries and leave the installed ones alone" OFF)
option(IRONBEARING_JOINED "Compile several folders as one unit: quick from cold, but slow after a small change" OFF)
set(IRONBEARING_UNOPTIMISED "" CACHE STRING "Units of game/CMakeLists.txt that are built quickly, since they will hardly run")
option(IRONBEARING_FUZZ "Build the fuzzer, which needs Clang" OFF)
option(IRONBEARING_WERROR "Treat warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(IRONBEARING_JOINED)
    set(CMAKE_UNITY_BUILD ON)
    set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()
set(light_optimisation -O1) # for most rooms, unless a system says otherwise

# A fused multiply-add rounds differently, and one seed must give one battle on every machine.
add_compile_options(-ffp-contract=off)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
                    -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # When it optimises hard, GCC 12 sees an overlap that cannot happen in "text" + std::string.
    add_compile_options($<$<CONFIG:Release,RelWithDebInfo>:-Wno-restrict>)
endif()
if(IRONBEARING_WERROR)
    add_compile_options(-Werror)
endif()

if(EMSCRIPTEN)
    set(system web)
elseif(WIN32)
    set(system windows)
else()
    set(system linux)
endif()
include(game/system/${system}/settings.cmake)
add_subdirectory(game)
include(game/system/${system}/packaging.cmake)

if(IRONBEARING_TESTS)
    enable_testing()
    add_subdirectory(tests)
endif()
