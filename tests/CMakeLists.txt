if(WIN32)
    # The suites of the rules, files and saves, which windows/run runs under Wine.
    set(kind_of_system windows)
    set(suites support core formats content sim replay career speedrun released windows)
    list(TRANSFORM suites APPEND /CMakeLists.txt)
    # GNU's linker takes up to a minute over an unoptimised suite, and LLVM's a moment. This GCC ignores -fuse-ld.
    file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/lld.specs "*linker:\nld.lld\n\n")
    add_link_options(-specs=${CMAKE_CURRENT_BINARY_DIR}/lld.specs -fno-use-linker-plugin)
elseif(IRONBEARING_PINNED)
    return() # they expect the installed fonts, and an installed game
else()
    find_package(GTest QUIET)
    find_package(rapidcheck QUIET)
    if(NOT (GTest_FOUND AND rapidcheck_FOUND))
        message(STATUS "Leaving out the tests, which need GoogleTest and RapidCheck")
        return()
    endif()
    set(kind_of_system posix)
    file(GLOB suites CONFIGURE_DEPENDS */CMakeLists.txt)
endif()
include(GoogleTest)

# Test bodies are slow to optimise and quick to run. But the linker prefers a suite's copy of a template to the game's, and
# GCC's -Og makes fair copies as quickly as -O0 makes slow ones, though it guesses wrongly at what is uninitialised.
# In a unity build, GCC takes each test file for a header, and so mistrusts its file-local fixtures.
set(suite_options -O0)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    set(suite_options $<IF:$<CONFIG:Release>,-Og,-O0> -Wno-maybe-uninitialized -Wno-subobject-linkage)
endif()

# Clang would refuse the header to a suite whose definitions differ.
if(IRONBEARING_JOINED AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
    file(CONFIGURE OUTPUT precompiled.cpp CONTENT "")
    add_library(precompiled OBJECT EXCLUDE_FROM_ALL ${CMAKE_CURRENT_BINARY_DIR}/precompiled.cpp)
    target_link_libraries(precompiled PRIVATE fmt::fmt GTest::gtest_main)
    target_compile_options(precompiled PRIVATE ${suite_options})
    target_precompile_headers(precompiled PRIVATE support/precompiled.hpp)
endif()

# Makes the calling folder a test program: tests/sim becomes sim_tests. With no FILES, it takes them all.
# Those in its posix/ need links, limits or signals that Windows lacks.
function(add_suite)
    cmake_parse_arguments(SUITE "" "" "FILES;USES" ${ARGN})
    get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    if(NOT SUITE_FILES)
        set(SUITE_FILES *.cpp)
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${SUITE_FILES})
    if(WIN32)
        list(FILTER sources EXCLUDE REGEX /posix/[^/]+$)
    endif()
    add_executable(${name}_tests ${sources})
    target_link_libraries(${name}_tests PRIVATE ${SUITE_USES} test_support GTest::gtest_main)
    target_compile_options(${name}_tests PRIVATE ${suite_options})
    if(TARGET precompiled)
        target_precompile_headers(${name}_tests REUSE_FROM precompiled)
    endif()
    gtest_discover_tests(${name}_tests TEST_PREFIX ${name}. DISCOVERY_MODE PRE_TEST DISCOVERY_TIMEOUT 60
                         PROPERTIES ENVIRONMENT RC_PARAMS=seed=1)
endfunction()

foreach(suite IN LISTS suites)
    get_filename_component(folder ${suite} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
