add_suite(USES fuzz_readers)
