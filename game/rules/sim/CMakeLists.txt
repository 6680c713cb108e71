find_package(box2d 2.4 REQUIRED)
add_room(USES protocol levels nav PRIVATELY box2d::box2d)
