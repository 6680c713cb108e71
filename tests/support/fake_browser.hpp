#pragma once

#include "base/core/browser.hpp"

#include <map>

namespace ib::test {

struct FakeBrowser final : Browser {
    void run(std::function<bool()> /*turn*/, std::function<std::string()> /*read_screen*/) override {}
    std::vector<Event> take_events() override { return {}; }
    void set_mode(Mode /*mode*/) override {}
    std::string address() const override { return ""; }
    void ask_for_file() override { ++pickers; }
    void download(const std::string& name, std::string_view bytes) override { downloads[name] = bytes; }
    std::string clipboard() const override { return ""; }
    void set_clipboard(const std::string& /*text*/) override {}

    int pickers = 0;
    std::map<std::string, std::string> downloads;
};

} // namespace ib::test
