add_suite(USES sitting)
add_dependencies(window_tests ironbearing)
target_compile_definitions(window_tests PRIVATE IRONBEARING_PROGRAM="$<TARGET_FILE:ironbearing>")
