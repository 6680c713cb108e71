add_suite(USES view scenario)
