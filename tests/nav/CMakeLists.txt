add_suite(USES nav rapidcheck)
