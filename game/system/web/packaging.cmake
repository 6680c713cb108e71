# The program holds the game's data, and the target `site` puts it with the page in web/, beside this build's folder.
set(here ${CMAKE_CURRENT_LIST_DIR})
set(fonts ${PROJECT_BINARY_DIR}/fonts)

libraries_of(busiest nav sim ai platform view)
set_property(TARGET ${busiest} APPEND PROPERTY COMPILE_OPTIONS -O2)
# At -Oz even the sum of two vectors is a call.
libraries_of(busy ui hud)
set_property(TARGET ${busy} APPEND PROPERTY COMPILE_OPTIONS -Os)

set(carried data=${PROJECT_SOURCE_DIR}/data levels=${PROJECT_SOURCE_DIR}/levels
            fonts/Play-Regular.otf=${fonts}/Play-Regular.otf fonts/Play-Bold.otf=${fonts}/Play-Bold.otf)
file(GLOB_RECURSE data_files CONFIGURE_DEPENDS data/* levels/*)

# Without it, Chinese waits for the whole font: see platform/fonts_on_offer.cpp.
find_program(HB_SUBSET hb-subset)
if(HB_SUBSET)
    set(phrases ${PROJECT_SOURCE_DIR}/data/text/zh-Hans.toml)
    add_custom_command(OUTPUT phrases.ttf DEPENDS ${phrases} VERBATIM
                       COMMAND ${HB_SUBSET} --text-file=${phrases} --output-file=phrases.ttf ${fonts}/wqy-microhei.ttc)
    add_custom_target(phrases_font DEPENDS phrases.ttf)
    add_dependencies(ironbearing phrases_font)
    list(APPEND carried fonts/phrases.ttf=${PROJECT_BINARY_DIR}/phrases.ttf)
endif()
list(TRANSFORM carried REPLACE "^([^=]+)=(.*)$" "--embed-file=\\2@/game/\\1")

# SDL's sound calls these without asking for them. On a command line their dollar signs would be lost.
file(WRITE ${PROJECT_BINARY_DIR}/functions.txt "$autoResumeAudioContext\n$dynCall\n")
set_target_properties(ironbearing PROPERTIES LINK_DEPENDS "${data_files}")
# Linking at -O1 takes seconds, since Binaryen does not optimise it all again, and the result is small enough.
target_link_options(ironbearing PRIVATE -O1 ${pinned_flags} ${carried} --exclude-file=*.png -lembind
    LINKER:--compress-relocations,--strip-debug
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,callMain
    -sDYNAMIC_EXECUTION=0 -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=8MB -sGL_ENABLE_GET_PROC_ADDRESS
    -sDEFAULT_LIBRARY_FUNCS_TO_INCLUDE=@${PROJECT_BINARY_DIR}/functions.txt)

add_custom_target(site VERBATIM
    COMMAND ${CMAKE_COMMAND} -Dsource=${PROJECT_SOURCE_DIR} -Dbuilt=${PROJECT_BINARY_DIR} -Dversion=${PROJECT_VERSION}
            -Demscripten=${EMSCRIPTEN_ROOT_PATH} -P ${here}/site.cmake)
add_dependencies(site ironbearing)

# For tests/browser/run: no other build compiles these files. clang-tidy cannot read em++'s own command lines.
file(GLOB own_sources ${here}/*/*.cpp)
add_custom_target(tidy VERBATIM COMMAND_EXPAND_LISTS
    COMMAND clang-tidy-22 --quiet ${own_sources} -- --target=wasm32-unknown-emscripten --sysroot=${EMSCRIPTEN_SYSROOT}
            -std=c++20 -isystem${EMSCRIPTEN_SYSROOT}/include/compat -include ${here}/standard_library.hpp
            -I${PROJECT_SOURCE_DIR}/game "-idirafter$<JOIN:$<TARGET_PROPERTY:platform,INCLUDE_DIRECTORIES>,;-idirafter>")
