add_suite(USES sitting Freetype::Freetype)
