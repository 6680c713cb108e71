add_suite(USES results)
