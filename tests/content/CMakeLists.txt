add_suite(USES content)
