add_suite(USES tiled match)
