add_suite(USES library match)
