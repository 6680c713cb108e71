# Builds the libraries of pinned/list.cmake for this system, and gives their targets. Their fonts and licences go to
# fonts/ and licences/ in the build folder. A system may first set `pinned_flags`, for every file to be compiled with.
#
# They are a CMake project of their own, which is copied to the user's cache and built there. So it outlasts a build
# folder, every checkout shares it, and a change to one entry rebuilds only that one.
set(cache $ENV{HOME}/.cache/ironbearing)
if(IS_ABSOLUTE "$ENV{XDG_CACHE_HOME}")
    set(cache $ENV{XDG_CACHE_HOME}/ironbearing)
endif()
set(pinned ${cache}/${system}-${CMAKE_CXX_COMPILER_ID}-${CMAKE_CXX_COMPILER_VERSION})

file(LOCK ${pinned} DIRECTORY GUARD FILE)
foreach(name CMakeLists.txt list.cmake sources.cmake)
    configure_file(${CMAKE_CURRENT_LIST_DIR}/pinned/${name} ${pinned}/recipe/${name} COPYONLY)
endforeach()

find_program(ninja NAMES ninja ninja-build NO_CACHE NO_CMAKE_FIND_ROOT_PATH REQUIRED)
set(options -G Ninja -DCMAKE_MAKE_PROGRAM=${ninja} -Dsystem=${system} -Dcache=${cache})
if(CMAKE_TOOLCHAIN_FILE)
    set(toolchain ${CMAKE_TOOLCHAIN_FILE})
    file(SHA1 ${toolchain} tools)
    cmake_path(IS_PREFIX PROJECT_SOURCE_DIR ${toolchain} NORMALIZE is_ours)
    if(is_ours) # the cache must name no checkout
        set(toolchain ${pinned}/recipe/toolchain.cmake)
        configure_file(${CMAKE_TOOLCHAIN_FILE} ${toolchain} COPYONLY)
    endif()
    list(APPEND options -DCMAKE_TOOLCHAIN_FILE=${toolchain})
else()
    find_program(tools NAMES $ENV{CC} cc gcc clang NO_CACHE)
    list(APPEND options -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
endif()

# CMake keeps for ever the tools and flags that it first met, and whatever a run that was cut short left half written.
# So its findings are used again only if the last run finished, in the same surroundings. Objects are kept either way.
string(SHA1 surroundings "${options} ${tools} ${CMAKE_COMMAND} ${CMAKE_CXX_COMPILER}
                          $ENV{CC} $ENV{CFLAGS} $ENV{CXXFLAGS} $ENV{LDFLAGS} $ENV{PKG_CONFIG_PATH} $ENV{CMAKE_TOOLCHAIN_FILE}
                          $ENV{CMAKE_C_COMPILER_LAUNCHER} $ENV{CMAKE_CXX_COMPILER_LAUNCHER} $ENV{CMAKE_BUILD_TYPE}")
if(NOT EXISTS ${pinned}/build/finished-${surroundings})
    file(GLOB findings ${pinned}/build/CMakeFiles/[0-9]* ${pinned}/build/CMakeFiles/CMake*)
    file(REMOVE_RECURSE ${pinned}/build/CMakeCache.txt ${findings})
endif()
file(GLOB marks ${pinned}/build/finished-*)
file(REMOVE ${pinned}/build/finished-${surroundings} ${marks})
execute_process(COMMAND ${CMAKE_COMMAND} -S ${pinned}/recipe -B ${pinned}/build --log-level=NOTICE -Wno-dev
                        --no-warn-unused-cli ${options} "-Dflags=${pinned_flags}"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${pinned}/build COMMAND_ERROR_IS_FATAL ANY)
file(TOUCH ${pinned}/build/finished-${surroundings})

include(${pinned}/build/targets.cmake)
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/licences)
file(COPY ${pinned}/build/fonts ${pinned}/build/licences DESTINATION ${PROJECT_BINARY_DIR})
