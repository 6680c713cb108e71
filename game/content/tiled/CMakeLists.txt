find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(ZLIB REQUIRED)
find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)

add_room(USES levels PRIVATELY nlohmann_json::nlohmann_json pugixml::pugixml ZLIB::ZLIB ${ZSTD_LIBRARY})
target_include_directories(tiled SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
