#include "base/core/browser.hpp"

#include "system/web/page.hpp"

#include <emscripten/bind.h>

namespace ib {
namespace {

using emscripten::val;
using Turn = std::function<bool()>;
using ScreenReader = std::function<std::string()>;

class PageBrowser final : public Browser {
public:
    void run(Turn turn, ScreenReader read_screen) override {
        page_object().call<void>("run", std::move(turn), std::move(read_screen));
    }

    std::vector<Event> take_events() override {
        std::vector<Event> events;
        for (const val& event : page_object().call<val>("takeEvents")) {
            events.push_back({from_name<Event::Kind>(event["kind"].as<std::string>()).value(),
                              event["text"].as<std::string>()});
        }
        return events;
    }

    void set_mode(Mode mode) override {
        page_object().call<void>("setMode", mode.full_screen, mode.playing, mode.typing, mode.language);
    }
    std::string address() const override { return page_object().call<std::string>("address"); }
    void ask_for_file() override { page_object().call<void>("askForFile"); }
    void download(const std::string& name, std::string_view bytes) override {
        page_object().call<void>("download", name, lent(bytes));
    }
    std::string clipboard() const override { return page_object()["clipboard"].as<std::string>(); }
    void set_clipboard(const std::string& text) override { page_object().call<void>("copy", text); }
};

EMSCRIPTEN_BINDINGS(browser) {
    emscripten::class_<Turn>("Turn").function("call", &Turn::operator());
    emscripten::class_<ScreenReader>("ScreenReader").function("call", &ScreenReader::operator());
}

} // namespace

Browser* browser() {
    static PageBrowser the_page;
    return page_object().isUndefined() ? nullptr : &the_page;
}

} // namespace ib
