add_suite(USES replay)
