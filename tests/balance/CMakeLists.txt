add_suite(USES balance career scenario)
