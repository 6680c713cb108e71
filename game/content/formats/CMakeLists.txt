find_package(tomlplusplus REQUIRED)
add_room(USES protocol PRIVATELY kinds tomlplusplus::tomlplusplus)
