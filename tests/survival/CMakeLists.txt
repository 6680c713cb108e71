add_suite(USES survival scenario)
