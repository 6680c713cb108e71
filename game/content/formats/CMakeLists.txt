find_package(tomlplusplus REQUIRED)
add_room(USES protocol PRIVATELY tomlplusplus::tomlplusplus)
