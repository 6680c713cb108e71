#include "support/sitting.hpp"

#include "client/platform/graphics/canvas.hpp"
#include "client/screens/title/unlocked_screen.hpp"

#include <cstdlib>

namespace ib::test {
namespace {

/// Throws the triangles away, since filling them is most of a frame's cost. Most of the rest is baking, which
/// is done as for a tiny window.
class BlindTarget final : public platform::Target {
public:
    explicit BlindTarget(Vec2 size) : size_(size) {}

    Vec2 size() const override { return size_; }
    float sharpness() const override { return std::min(1.0F, 144 / std::min(size_.x, size_.y)); }
    void clear(platform::Colour /*colour*/) override {}
    void draw(const platform::Batch& /*batch*/) override {}
    platform::Image capture() const override { return {}; }

private:
    Vec2 size_;
};

void insist_on_no_problems(const Diagnostics& diagnostics) {
    if (diagnostics.has_errors()) {
        throw std::runtime_error(diagnostics.text());
    }
}

} // namespace

std::filesystem::path write_small_campaign(const ScratchFolder& folder) {
    for (const std::string name : {"a", "b", "c", "d"}) {
        folder.write("levels/" + name + ".toml", "name = 'Level " + name + "'\n" + std::string(one_drone) +
                                                     "[medals]\ngold = 5\nsilver = 10\nbronze = 20\n");
    }
    return folder.write("levels/campaign.toml", R"(
        [[world]]
        name = "Dry"
        look = "desert"
        levels = ["a.toml", "b.toml"]
        [[world]]
        name = "Wet"
        look = "marsh"
        levels = ["c.toml", "d.toml"])");
}

std::unique_ptr<client::App> start_game(const ScratchFolder& folder, const std::filesystem::path& campaign,
                                        Browser* browser) {
    setenv("SDL_AUDIODRIVER", "none", 1);
    setenv("LC_ALL", "C", 1);
    Diagnostics diagnostics;
    const Library library{folder.path() / "user", source_folder() / "data", campaign};
    std::optional<LoadedCampaign> own = library.campaign({}, diagnostics);
    insist_on_no_problems(diagnostics);
    auto app = std::make_unique<client::App>(client::Launch{.library = library, .browser = browser},
                                             std::move(*own), diagnostics);
    insist_on_no_problems(diagnostics);
    app->go(client::to::Title{});
    return app;
}

client::BattleMode& open_level(client::App& app, std::string_view level) {
    Diagnostics diagnostics;
    std::optional<LoadedLevel> loaded = app.launch.library.level(
        SourceFile{"test.toml", std::string(level)}, "test.toml", *app.context().data, diagnostics);
    insist_on_no_problems(diagnostics);
    app.go(client::to::Battle{std::move(*loaded)});
    auto& screen = dynamic_cast<client::BattleMode&>(*app.screens.top());
    screen.battle().stop_waiting();
    return screen;
}

Sitting::Sitting(Vec2 window_size, std::filesystem::path campaign)
    : size(window_size), campaign_(campaign.empty() ? write_small_campaign(folder) : std::move(campaign)) {
    relaunch();
}

void Sitting::relaunch(Browser* browser) {
    runner_.reset();
    app_.reset();
    app_ = start_game(folder, campaign_, browser);
    runner_ = std::make_unique<client::ScreenRunner>(*app_);
}

client::BattleMode& Sitting::play(std::string_view level) {
    client::BattleMode& screen = open_level(*app_, level);
    frame();
    return screen;
}

void Sitting::frame(Seconds elapsed) {
    BlindTarget target(size);
    runner_->fonts().set_ink(false);
    runner_->frame(target, elapsed);
}

void Sitting::wait(Seconds time) {
    constexpr Ticks stride = 6;
    for (Ticks left = to_ticks(time); left > 0; left -= stride) {
        frame(to_seconds(std::min(left, stride)));
    }
}

void Sitting::push(std::string_view control, float amount) {
    send({.kind = platform::InputEvent::Kind::pushed,
          .control = platform::control_named(control).value(),
          .amount = amount});
}

void Sitting::tap(std::initializer_list<std::string_view> controls) {
    for (const std::string_view control : controls) {
        push(control);
        frame();
        release(control);
        frame();
    }
}

void Sitting::click(std::string_view text) {
    frame();
    const std::vector<ui::DrawnText>& lines = runner_->transcript();
    const auto found = std::ranges::find(lines.rbegin(), lines.rend(), text, &ui::DrawnText::text);
    if (found == lines.rend()) {
        throw std::runtime_error("The screen does not say: " + std::string(text));
    }
    point(found->box.centre() * ui::scale_for(size, user().settings.interface_size));
    tap({"mouse_left"});
}

void Sitting::click_through(std::initializer_list<std::string_view> texts) {
    for (const std::string_view text : texts) {
        click(text);
    }
}

void Sitting::hear_the_news() const {
    client::UnlockedScreen::take_news(app_->rewards, app_->modes);
}

bool Sitting::shows(std::string_view text) const {
    return std::ranges::any_of(runner_->transcript(), [&](const ui::DrawnText& line) {
        return line.text.find(text) != std::string::npos;
    });
}

platform::Image Sitting::picture() {
    platform::Canvas canvas(static_cast<int>(size.x), static_cast<int>(size.y));
    runner_->fonts().set_ink(true);
    runner_->frame(canvas, 0);
    return canvas.capture();
}

} // namespace ib::test
