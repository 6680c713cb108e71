find_package(pugixml REQUIRED)

add_room(USES career PRIVATELY fmt::fmt pugixml::pugixml)
