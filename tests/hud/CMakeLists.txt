add_suite(USES hud scenario)
