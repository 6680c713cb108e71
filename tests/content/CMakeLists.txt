add_suite(USES content nlohmann_json::nlohmann_json)
