add_suite(USES speedrun)
