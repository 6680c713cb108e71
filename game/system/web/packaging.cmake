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

# The program holds only the letters of the languages' names, and the signs in English that Play lacks. The site has
# the rest: see platform/fonts_on_offer.cpp.
find_program(HB_SUBSET hb-subset REQUIRED)
function(cut_font cut whole text)
    add_custom_command(OUTPUT ${cut} DEPENDS ${text} VERBATIM
                       COMMAND ${HB_SUBSET} --text-file=${text} --output-file=${cut} ${fonts}/${whole})
endfunction()
set(texts ${PROJECT_SOURCE_DIR}/data/text)
file(GLOB languages CONFIGURE_DEPENDS ${texts}/*.toml)
file(READ ${texts}/en.toml first_letters)
foreach(language IN LISTS languages)
    file(STRINGS ${language} own_name ENCODING UTF-8 REGEX "^name = " LIMIT_COUNT 1)
    string(APPEND first_letters "${own_name}")
endforeach()
file(WRITE ${PROJECT_BINARY_DIR}/names.new "${first_letters}")
file(COPY_FILE ${PROJECT_BINARY_DIR}/names.new ${PROJECT_BINARY_DIR}/names.txt ONLY_IF_DIFFERENT)
cut_font(names.ttf wqy-microhei.ttc ${PROJECT_BINARY_DIR}/names.txt)
cut_font(letters-zh.ttf wqy-microhei.ttc ${texts}/zh-Hans.toml)
cut_font(letters-ko.ttf wqy-microhei.ttc ${texts}/ko.toml)
cut_font(letters-ja.ttf MTLc3m.ttf ${texts}/ja.toml)
add_custom_target(cut_fonts DEPENDS names.ttf letters-zh.ttf letters-ko.ttf letters-ja.ttf)
add_dependencies(ironbearing cut_fonts)
list(APPEND carried fonts/names.ttf=${PROJECT_BINARY_DIR}/names.ttf)
list(TRANSFORM carried REPLACE "^([^=]+)=(.*)$" "--embed-file=\\2@/game/\\1")

# SDL's sound calls these without asking for them. On a command line their dollar signs would be lost.
file(WRITE ${PROJECT_BINARY_DIR}/functions.txt "$autoResumeAudioContext\n$dynCall\n")
set_target_properties(ironbearing PROPERTIES LINK_DEPENDS "${data_files}")
# Binaryen's lightest optimising saves 120 kB of the download, in a fraction of the time that linking at -O2 would take.
# It may be a little older than Emscripten expects.
target_link_options(ironbearing PRIVATE -O1 -sBINARYEN_EXTRA_PASSES=-O1 -Wno-version-check
    ${pinned_flags} ${carried} --exclude-file=*.png -lembind
    LINKER:--compress-relocations,--strip-debug
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web,worker -sINVOKE_RUN=0 -sEXPORTED_RUNTIME_METHODS=FS,ENV,callMain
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
