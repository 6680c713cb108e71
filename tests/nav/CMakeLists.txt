add_suite(USES bench rapidcheck)
