add_suite(USES levels nlohmann_json::nlohmann_json)
