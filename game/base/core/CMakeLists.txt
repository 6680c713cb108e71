find_package(nlohmann_json 3.11 REQUIRED)
find_package(utf8cpp REQUIRED)

# Version 4 of utfcpp renamed its target.
add_room(USES fmt::fmt nlohmann_json::nlohmann_json
         PRIVATELY $<TARGET_NAME_IF_EXISTS:utf8cpp> $<TARGET_NAME_IF_EXISTS:utf8cpp::utf8cpp>)
target_compile_definitions(core PRIVATE IRONBEARING_BUILT_FROM="${PROJECT_SOURCE_DIR}")
