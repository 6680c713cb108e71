add_suite(USES core)
