add_suite(USES scenario range)
