find_library(ZSTD_LIBRARY zstd REQUIRED)
find_path(ZSTD_INCLUDE_DIR zstd.h REQUIRED)

add_room(USES match PRIVATELY survival ${ZSTD_LIBRARY})
target_include_directories(replay SYSTEM PRIVATE ${ZSTD_INCLUDE_DIR})
target_compile_definitions(replay PRIVATE IRONBEARING_VERSION="${PROJECT_VERSION}")
