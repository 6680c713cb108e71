add_suite(USES ui)
