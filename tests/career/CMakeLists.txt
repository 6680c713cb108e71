add_suite(USES career)
