add_suite(USES audio platform)
