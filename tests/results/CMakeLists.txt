add_suite(USES results board scenario)
