add_suite(FILES ${CMAKE_CURRENT_SOURCE_DIR}/*.cpp ${PROJECT_SOURCE_DIR}/tests/cli/program.cpp
          USES career editor library replay speedrun nlohmann_json::nlohmann_json tomlplusplus::tomlplusplus)
add_dependencies(released_tests ironbearing)
target_compile_definitions(released_tests PRIVATE IRONBEARING_PROGRAM="$<TARGET_FILE:ironbearing>")
