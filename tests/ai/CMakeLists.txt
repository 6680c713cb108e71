add_suite(USES scenario)
