# Makes the calling folder a library named after it. What it links is all that it may use,
# which is how the build keeps SDL out of the rules.
function(add_room)
    cmake_parse_arguments(ROOM "" "" "USES;PRIVATELY" ${ARGN})
    get_filename_component(name ${CMAKE_CURRENT_SOURCE_DIR} NAME)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/game)
    target_link_libraries(${name} PUBLIC ${ROOM_USES} PRIVATE ${ROOM_PRIVATELY})
endfunction()

find_package(fmt REQUIRED)

file(GLOB rooms CONFIGURE_DEPENDS */*/CMakeLists.txt */CMakeLists.txt)
foreach(room IN LISTS rooms)
    get_filename_component(folder ${room} DIRECTORY)
    add_subdirectory(${folder})
endforeach()
