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

if(CMAKE_TOOLCHAIN_FILE)
    # CMake reads the first toolchain file that it was given for ever after, and the checkout that held it may be gone.
    file(CONFIGURE OUTPUT ${pinned}/recipe/toolchain.cmake CONTENT "include([[${CMAKE_TOOLCHAIN_FILE}]])\n")
    set(toolchain -DCMAKE_TOOLCHAIN_FILE=${pinned}/recipe/toolchain.cmake)
else()
    set(toolchain -DCMAKE_CXX_COMPILER=${CMAKE_CXX_COMPILER})
endif()
execute_process(COMMAND ${CMAKE_COMMAND} -S ${pinned}/recipe -B ${pinned}/build -G Ninja --log-level=NOTICE -Wno-dev
                        --no-warn-unused-cli ${toolchain} -Dsystem=${system} -Dcache=${cache} "-Dflags=${pinned_flags}"
                OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
execute_process(COMMAND ${CMAKE_COMMAND} --build ${pinned}/build COMMAND_ERROR_IS_FATAL ANY)

include(${pinned}/build/targets.cmake)
file(REMOVE_RECURSE ${PROJECT_BINARY_DIR}/fonts ${PROJECT_BINARY_DIR}/licences)
file(COPY ${pinned}/build/fonts ${pinned}/build/licences DESTINATION ${PROJECT_BINARY_DIR})
