add_suite(USES sitting)
