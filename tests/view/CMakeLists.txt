find_package(fmt REQUIRED)
find_package(pugixml REQUIRED)

add_suite(USES view scenario fmt::fmt pugixml::pugixml)
