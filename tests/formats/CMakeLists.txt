add_suite(USES formats)
