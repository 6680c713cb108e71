add_suite(USES balance library results scenario soundness)
