add_suite(USES sitting bot zip ZLIB::ZLIB)
