file(GLOB readers CONFIGURE_DEPENDS readers/*.cpp)
add_library(fuzz_readers STATIC ${readers})
target_link_libraries(fuzz_readers PUBLIC survival tiled scenario sitting soundness zip)
target_compile_options(fuzz_readers PRIVATE ${suite_options}) # the time goes in the game, not here

add_suite(FILES *_test.cpp USES fuzz_readers)

if(IRONBEARING_FUZZ)
    add_executable(fuzzer fuzzer/main.cpp)
    set_target_properties(fuzzer PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
    target_link_options(fuzzer PRIVATE -fsanitize=fuzzer)
    # Readers are steered by the values that they compare. The rules and the drawing would be too slow for that.
    foreach(room career editor formats kinds levels library core replay speedrun survival tiled)
        target_compile_options(${room} PRIVATE -fsanitize=fuzzer-no-link)
    endforeach()
    foreach(room ai platform sim)
        target_compile_options(${room} PRIVATE -fsanitize-coverage=inline-8bit-counters,pc-table)
    endforeach()
else()
    add_library(fuzzer OBJECT fuzzer/main.cpp) # only so that it is checked
endif()
target_link_libraries(fuzzer PRIVATE fuzz_readers)
