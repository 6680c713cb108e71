add_suite(USES nlohmann_json::nlohmann_json zip library replay)
add_dependencies(cli_tests ironbearing)
target_compile_definitions(cli_tests PRIVATE IRONBEARING_PROGRAM="$<TARGET_FILE:ironbearing>")
target_compile_definitions(cli_tests PRIVATE
                           IRONBEARING_INSTALL="'${CMAKE_COMMAND}' --install '${PROJECT_BINARY_DIR}'")
