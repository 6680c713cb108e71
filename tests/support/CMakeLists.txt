add_library(test_support STATIC EXCLUDE_FROM_ALL folders.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${kind_of_system})
target_compile_definitions(test_support PRIVATE IRONBEARING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC core)

add_library(scenario STATIC EXCLUDE_FROM_ALL scenario.cpp)
target_link_libraries(scenario PUBLIC test_support match)

add_library(sitting STATIC EXCLUDE_FROM_ALL sitting.cpp tour.cpp)
target_link_libraries(sitting PUBLIC test_support app GTest::gtest_main)

add_library(soundness STATIC EXCLUDE_FROM_ALL soundness.cpp)
target_link_libraries(soundness PUBLIC test_support bot match)

# These are no hotter than the suites.
foreach(library test_support scenario sitting)
    target_compile_options(${library} PRIVATE ${suite_options})
endforeach()
