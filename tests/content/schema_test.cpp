#include "content/formats/data_table.hpp"
#include "content/levels/level_keys.hpp"
#include "reading.hpp"

#include <nlohmann/json.hpp>

// The schema is written by hand. These hold it to `level_keys`, and that to the reader.

namespace ib::test {
namespace {

using Holds = LevelKey::Holds;

struct Schema : testing::Test {
    const nlohmann::json& followed(const nlohmann::json& entry) const {
        const nlohmann::json* last = &entry;
        while (last->contains("$ref")) {
            last = &target_of(*last);
        }
        return *last;
    }

    const nlohmann::json& target_of(const nlohmann::json& entry) const {
        return schema.at(nlohmann::json::json_pointer(entry.at("$ref").get<std::string>().substr(1)));
    }

    void expect_table(const nlohmann::json& table, const LevelKey& keys) const {
        const nlohmann::json& properties = followed(table).at("properties");
        EXPECT_EQ(followed(table).at("additionalProperties"), false);
        EXPECT_EQ(properties.size(), keys.keys.size());
        for (const LevelKey& key : keys.keys) {
            SCOPED_TRACE("data/level.schema.json, the key " + key.name);
            ASSERT_TRUE(properties.contains(key.name));
            const nlohmann::json& entry = properties[key.name];
            EXPECT_TRUE(entry.contains("description") || target_of(entry).contains("description"));
            expect_value(followed(entry), key);
        }
    }

    void expect_value(const nlohmann::json& entry, const LevelKey& key) const {
        switch (key.holds) {
        case Holds::number:
        case Holds::whole:
            EXPECT_EQ(entry.at("type"), key.holds == Holds::whole ? "integer" : "number");
            EXPECT_EQ(entry.at("minimum").get<float>(), key.limits.low);
            EXPECT_EQ(entry.at("maximum").get<float>(), key.limits.high);
            break;
        case Holds::flag: EXPECT_EQ(entry.at("type"), "boolean"); break;
        case Holds::text: EXPECT_EQ(entry.at("type"), "string"); break;
        case Holds::choice: EXPECT_EQ(entry.at("enum"), nlohmann::json(key.choices)); break;
        case Holds::weapon: expect_table(entry.at("anyOf").at(1), key); break;
        case Holds::table: expect_table(entry, key); break;
        case Holds::tables: expect_table(entry.at("items"), key); break;
        case Holds::tile: EXPECT_EQ(entry, schema["definitions"]["tile"]); break;
        case Holds::conditions: EXPECT_EQ(entry, schema["definitions"]["conditions"]); break;
        case Holds::tiles: EXPECT_EQ(entry, schema["definitions"]["tiles"]); break;
        }
    }

    nlohmann::json offered(const std::string& pointer) const {
        return schema.at(nlohmann::json::json_pointer(pointer + "/anyOf/0/enum"));
    }

    const nlohmann::json schema =
        nlohmann::json::parse(contents_of(source_folder() / "data/level.schema.json"));
};

TEST_F(Schema, DescribesEveryKeyWithItsTypeAndLimits) {
    expect_table(schema, level_keys());
}

TEST_F(Schema, OffersTheShippedKinds) {
    const Rules& rules = rules_as_shipped();
    EXPECT_EQ(offered("/definitions/enemy_kind"), nlohmann::json(names_in(rules.enemies)));
    EXPECT_EQ(offered("/definitions/weapon_name"), nlohmann::json(names_in(rules.weapons)));
    EXPECT_EQ(offered("/definitions/pickup/properties/kind"), nlohmann::json(names_in(rules.pickups)));
    EXPECT_EQ(offered("/properties/prop/items/properties/kind"), nlohmann::json(names_in(rules.props)));
}

TEST_F(Schema, OffersTheShippedLooks) {
    const Wardrobe& wardrobe = rules_as_shipped().wardrobe.value();
    const nlohmann::json& keys = schema["properties"];
    EXPECT_EQ(keys["world"]["examples"], nlohmann::json(wardrobe.worlds));
    EXPECT_EQ(keys["music"]["examples"], nlohmann::json(wardrobe.music));
    for (const auto& [facet, names] : wardrobe.choices) {
        EXPECT_EQ(keys["look"]["properties"][std::string(name_of(facet))]["examples"], nlohmann::json(names));
    }
    EXPECT_EQ(keys["landmark"]["items"]["properties"]["kind"]["examples"],
              nlohmann::json(wardrobe.landmarks));
}

TEST(LevelKeys, AreAllKnownToTheReader) {
    for (const LevelKey& table : level_keys().keys) {
        std::string keys = '[' + table.name + "]\n";
        for (const LevelKey& key : table.keys) {
            keys += key.name + " = 1\n";
        }
        const std::string said = problems_in(level_file("Pg", keys));
        EXPECT_FALSE(mentions(said, "unknown key")) << said;
    }
}

TEST(LevelKeys, IncludeAllThatTheReaderOffers) {
    const auto expect_offers = [](const std::string& heading, const LevelKey& keys) {
        const std::string said = problems_in(level_file("Pg", heading + "\nqqqqqq = 1"));
        const std::string opening = "use one of: ";
        ASSERT_TRUE(mentions(said, opening));
        const std::size_t start = said.find(opening) + opening.size();
        std::istringstream offers(said.substr(start, said.find('\n', start) - start) + ',');
        for (std::string offer; offers >> offer;) {
            offer.pop_back();
            EXPECT_TRUE(keys.find(offer) != nullptr || offer == "..." || offer == "parts" ||
                        offer == "next_phase")
                << heading << ' ' << offer;
        }
    };
    expect_offers("", level_keys());
    for (const LevelKey& table : level_keys().keys) {
        if (!table.keys.empty()) {
            expect_offers('[' + table.name + ']', table);
        }
    }
}

} // namespace
} // namespace ib::test
