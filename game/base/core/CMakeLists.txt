add_room(USES fmt::fmt)
target_compile_definitions(core PRIVATE IRONBEARING_BUILT_FROM="${PROJECT_SOURCE_DIR}")
