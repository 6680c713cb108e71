add_suite(USES library nlohmann_json::nlohmann_json zip)
