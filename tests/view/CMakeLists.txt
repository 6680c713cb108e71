find_package(fmt REQUIRED)

add_suite(USES view scenario fmt::fmt)
