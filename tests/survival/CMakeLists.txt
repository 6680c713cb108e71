add_suite(USES bot scenario)
