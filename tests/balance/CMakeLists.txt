add_suite(USES balance library scenario)
