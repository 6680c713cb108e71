add_suite(USES view scenario fmt::fmt giflib)
