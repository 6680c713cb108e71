add_suite(USES replay scenario survival)
