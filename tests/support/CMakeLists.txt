add_library(test_support STATIC folders.cpp)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${kind_of_system})
target_compile_definitions(test_support PRIVATE IRONBEARING_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(test_support PUBLIC core)

add_library(scenario STATIC scenario.cpp)
target_link_libraries(scenario PUBLIC test_support match)

add_library(sitting STATIC sitting.cpp)
target_link_libraries(sitting PUBLIC test_support app)

add_library(soundness STATIC soundness.cpp)
target_link_libraries(soundness PUBLIC test_support bot match)
