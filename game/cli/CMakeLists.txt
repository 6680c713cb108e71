find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(ironbearing ${sources})
set_target_properties(ironbearing PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_compile_definitions(ironbearing PRIVATE IRONBEARING_VERSION="${PROJECT_VERSION}")
target_link_libraries(ironbearing PRIVATE
    CLI11::CLI11
    balance
    bench
    career
    library
    match
    replay
    app
    speedrun
)

# CLI11 is slow to optimise, and runs once.
set_source_files_properties(syntax.cpp PROPERTIES COMPILE_OPTIONS -O0)
