add_suite(USES scenario results bot)
