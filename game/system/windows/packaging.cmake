set(here ${CMAKE_CURRENT_LIST_DIR})
set(resources ${PROJECT_BINARY_DIR}/resources)

find_program(RSVG_CONVERT rsvg-convert REQUIRED)
find_program(ICOTOOL icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/data/sprites/ui/icon.svg)
foreach(size 16 24 32 48 64 256)
    list(APPEND draw_icons COMMAND ${RSVG_CONVERT} --width ${size} --height ${size} --output ${size}.png ${drawing})
endforeach()
add_custom_command(OUTPUT ${resources}/icon.ico DEPENDS ${drawing} WORKING_DIRECTORY ${resources} VERBATIM
                   ${draw_icons} COMMAND ${ICOTOOL} --create --output icon.ico 16.png 24.png 32.png 48.png 64.png --raw 256.png)

configure_file(${here}/ironbearing.manifest ${resources}/ironbearing.manifest COPYONLY)
configure_file(${here}/ironbearing.rc.in ${resources}/ironbearing.rc @ONLY)
set_source_files_properties(${resources}/ironbearing.rc PROPERTIES
                            OBJECT_DEPENDS "${resources}/icon.ico;${resources}/ironbearing.manifest")
add_library(resources OBJECT ${resources}/ironbearing.rc)
target_include_directories(resources PRIVATE ${resources})

set_target_properties(ironbearing PROPERTIES WIN32_EXECUTABLE ON)
target_link_libraries(ironbearing PRIVATE resources)
target_link_options(ironbearing PRIVATE -municode)

add_executable(console ${here}/console.cpp)
set_target_properties(console PROPERTIES OUTPUT_NAME ironbearing SUFFIX .com ARCHIVE_OUTPUT_NAME console)
add_dependencies(ironbearing console)
set(companions console)

set(CPACK_GENERATOR ZIP)
include(game/system/one_folder.cmake)
configure_file(${here}/README.txt README.txt NEWLINE_STYLE CRLF)
install(FILES ${PROJECT_BINARY_DIR}/README.txt DESTINATION ${package})
