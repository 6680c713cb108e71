add_suite(USES scenario sitting)
