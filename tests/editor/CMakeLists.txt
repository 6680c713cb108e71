add_suite(USES editor scenario)
