add_suite(USES bench scenario)
