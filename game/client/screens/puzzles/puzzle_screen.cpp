#include "client/screens/puzzles/puzzle_screen.hpp"

#include "client/hud/status_panels.hpp"
#include "client/screens/puzzles/puzzle_hud.hpp"
#include "content/library/zip_folder.hpp"
#include "records/career/puzzles.hpp"
#include "records/replay/solution.hpp"
#include "rules/sim/battle/puzzles.hpp"

#include <iostream>

namespace ib::client {
namespace {

constexpr int misses_before_hint = 3;
constexpr int misses_before_answer = 5;

/// After a solve, the way that it went is drawn again in gold.
constexpr Seconds lighting_begins = 1.1F;
constexpr Seconds lighting_ends = 2.1F;

} // namespace

PuzzleScreen::PuzzleScreen(const Context& context, results::Scorekeeper& scorekeeper,
                           const career::Career& career, LoadedLevel puzzle, std::optional<LiveLevel> files)
    : BattleMode(context, scorekeeper, context.user.setup_for(puzzle.rules, puzzle.level),
                 terms_for(puzzle, scorekeeper)),
      career_(career), level_(std::move(puzzle)), files_(std::move(files)),
      index_(find_level(data().campaign, level_.file)) {
    take_up();
}

PuzzleScreen::PuzzleScreen(const Context& context, results::Scorekeeper& scorekeeper,
                           const career::Career& career, to::TestPlay play)
    : BattleMode(context, scorekeeper, context.user.setup_for(context.data->rules, play.level),
                 {results::Counting::test_play}),
      career_(career), level_{{data().rules, data().mod}, play.level, play.file, std::string(custom_prefix)},
      test_(std::move(play)) {
    take_up();
}

void PuzzleScreen::take_up() {
    battle().stop_waiting(); // there is no clock to spare
    battle().amend = std::bind_front(&PuzzleScreen::carry_over, this);
    laws_.reset();
    if (const std::optional<Weapon>& launcher = level_.level->player.launcher;
        launcher && puzzle().choose_law) {
        laws_.emplace(launcher->homing.guidance);
    }
    read_answer();
}

/// One that no longer wins is not offered. `check` says why.
void PuzzleScreen::read_answer() {
    Diagnostics ignored;
    const auto solution = level_.file.empty() ? std::nullopt : library().solution(level_.file, ignored);
    answer_ =
        solution ? replay::proved_solution({level_.rules, level_.level}, *solution, ignored) : std::nullopt;
}

void PuzzleScreen::restart() {
    const match::Match& last = battle().match();
    if (sim::shots_fired(last.world()) > 0) {
        // A solve over par misses the star, and so brings help nearer too.
        const bool at_par = last.outcome() == Outcome::won && sim::shots_fired(last.world()) <= puzzle().par;
        misses_ = at_par ? 0 : misses_ + 1;
        guide_ = std::move(flights_);
    }
    flights_ = {};
    start(setup_for(level_.level), terms());
    battle().stop_waiting();
}

void PuzzleScreen::carry_over(Command& command) const {
    const Frame& frame = battle().frame();
    if (const auto locked = frame.lockable(first_lock_); locked && frame.tick == 0 && !command.lock_at) {
        command.lock_at = AimPoint::at(locked->position);
    }
    if (laws_ && battle().own_tank().law != laws_->law()) {
        command.choice = laws_->choice();
    }
}

void PuzzleScreen::ticked(const Command& command) {
    if (flights_.empty() && command.missile) {
        first_lock_ = battle().frame().cockpits[LiveBattle::seat].lock;
    }
    if (battle().frame().outcome == Outcome::running) {
        flights_.advance(battle().frame());
    }
}

void PuzzleScreen::update(const platform::Input& input, Seconds elapsed) {
    const Controls& controls = user().controls();
    const auto clicked = [&](ui::Rect button) {
        return input.pressed("mouse_left") && button.contains(input.pointer());
    };
    if (test_ && input.pressed(test_->leave_key)) {
        close();
    } else if (battle().missed() || controls.pressed(input, Action::restart) || clicked(retry_button_)) {
        restart();
        sound().play("back");
    } else if (help_on_offer() != Help::none &&
               (clicked(help_button_) || controls.pressed(input, Action::reset_run) ||
                (!help_key().empty() && input.pressed(help_key())))) {
        take_help();
    } else if (laws_ && (laws_->answer_click(input) || laws_->answer_keys(input, controls))) {
        sound().play("toggle");
    } else {
        BattleMode::update(input, elapsed);
    }
}

PuzzleScreen::Help PuzzleScreen::help_on_offer() const {
    if (battle().frame().outcome != Outcome::running) {
        return Help::none;
    }
    if (!hint_shown_ && !puzzle().hint.empty()) {
        return misses_ >= misses_before_hint ? Help::hint : Help::none;
    }
    return misses_ >= misses_before_answer && answer_ ? Help::answer : Help::none;
}

/// Empty where it is bound to something else, or a pad is in use. The key that resets a run serves then.
std::string_view PuzzleScreen::help_key() const {
    constexpr std::string_view key = "H";
    const bool free = !user().controls().binds(*platform::control_named(key));
    return free && user().device != platform::Device::pad ? key : "";
}

void PuzzleScreen::take_help() {
    sound().play("confirm");
    if (help_on_offer() == Help::hint) {
        hint_shown_ = true;
        return;
    }
    restart();
    go(to::Answer{level_.level, battle().picture().captions.number, answer_.value(),
                  [this](const Frame& frame) {
                      guide_ = frame.tick == 1 ? Flights() : std::move(guide_);
                      guide_.advance(frame);
                  }});
}

void PuzzleScreen::settled() {
    const match::Match& match = battle().match();
    if (test_) {
        test_->ended(match.outcome(), match.ticks());
    } else if (match.outcome() == Outcome::won) {
        const career::PuzzleBest* before = career::find_puzzle(career_.records(), level_.id);
        had_star_ = before != nullptr && before->at_par;
        counted_ = scorekeeper().enter_solve(level_, data().campaign, sim::shots_fired(match.world()));
    }
}

void PuzzleScreen::concluded() {
    if (battle().match().outcome() != Outcome::won) {
        restart();
        return;
    }
    const int shots = sim::shots_fired(battle().match().world());
    const bool at_par = shots <= puzzle().par;
    to::Solved solved{.name = level_.level->name,
                      .number = battle().picture().captions.number,
                      .shots = shots,
                      .par = puzzle().par,
                      .tries = misses_ + 1,
                      .new_star = at_par && counted_ && !had_star_ && !level_.is_custom(),
                      .battle = actions(),
                      .way_on = way_on()};
    if (at_par && level_.is_custom() && zip_holding(level_.file).empty()) {
        solved.keep = {data().words("puzzle.keep"),
                       [this, commands = battle().commands()] { keep_as_answer(commands); }};
    }
    go(std::move(solved));
}

std::optional<Offer> PuzzleScreen::way_on() {
    const Campaign& list = data().campaign;
    if (!index_ || *index_ + 1 == list.levels.size()) {
        return std::nullopt;
    }
    const std::size_t next = *index_ + 1;
    const std::size_t set = list.levels[next].world;
    if (!level_.is_custom() && !user().settings.open_everything &&
        career::solves_to_open(career_.records(), list, set) > 0) {
        return std::nullopt;
    }
    const bool new_set = set != list.levels[*index_].world;
    const auto go_on = [this, next] {
        close();
        go(to::CampaignLevel{next});
    };
    return Offer{data().words(new_set ? "puzzle.next_set" : "puzzle.next"),
                 [this, go_on] { go(to::Unlocked{go_on, {.leave = actions().leave}}); }};
}

void PuzzleScreen::keep_as_answer(const std::vector<Command>& commands) {
    const ui::Words& words = data().words;
    if (std::error_code ignored; !std::filesystem::exists(level_.file, ignored)) {
        context().tell(words("puzzle.save_first"));
        return;
    }
    // A file of that name which is no script may be the maker's notes.
    const std::filesystem::path file = solution_file(level_.file);
    Diagnostics problems;
    if (const std::optional<SourceFile> former = library().solution(level_.file, problems)) {
        replay::parse_script(former->bytes, former->name, problems);
    }
    const bool in_the_way = problems.has_errors();
    const bool written = !in_the_way && write_file(file, replay::script_of(commands), problems);
    std::cerr << problems.text();
    const char* failure = in_the_way ? "puzzle.in_the_way" : "notice.not_saved";
    context().tell(words(written ? "puzzle.kept" : failure, {{"file", file.filename().string()}}));
    read_answer();
}

bool PuzzleScreen::look_at_files() {
    if (!files_ || !files_->changed()) {
        return false;
    }
    std::optional<LiveLevel::Version> version = files_->read();
    if (!version) {
        context().tell(files_->mistake()->in_brief());
    } else if (!version->level.level->puzzle) {
        close();
        go(index_ ? Destination(to::CampaignLevel{*index_}) : to::LevelFile{level_.file});
    } else {
        const std::shared_ptr<GameData> still_drawn = replace_data(std::move(version->data));
        level_ = std::move(version->level);
        index_ = find_level(data().campaign, level_.file);
        start_revision(setup_for(level_.level), terms_for(level_, scorekeeper()));
        flights_ = {};
        first_lock_ = Id::none;
        take_up();
        context().tell(data().words("reload.done"));
    }
    return true;
}

void PuzzleScreen::show(ui::Gui& gui) {
    // Afresh, since a new version makes a new picture.
    Captions& captions = battle().picture().captions;
    captions.number = index_ ? level_number(data().campaign, *index_) : "";
    captions.top_strip = [this](ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
        draw_puzzle_heading(pen, prompts(), battle(),
                            hint_shown_ ? data().words.level_text(puzzle().hint) : "", strip, under);
    };
    captions.bottom_strip = std::bind_front(&PuzzleScreen::draw_bottom_strip, this);
    BattleMode::show(gui);
    if (battle().frame().outcome == Outcome::won && !battle().picture().view().closing_in()) {
        flights_.draw_lit(gui.pen(), battle().picture().view().camera(),
                          view::ramp(lighting_begins, lighting_ends, battle().aftermath()));
    }
}

void PuzzleScreen::show_on_field(ui::Pen& pen) const {
    const view::BattleView& view = battle().picture().view();
    if (battle().frame().outcome != Outcome::running || view.closing_in()) {
        return;
    }
    draw_chocks(pen, battle());
    pen.painter().set_opacity(flights_.empty() ? 1 : 0.45F);
    guide_.draw_guides(pen, view.camera());
    pen.painter().set_opacity(1);
    flights_.draw_guides(pen, view.camera(), battle().frame());
}

std::vector<ui::Span> PuzzleScreen::keys_line() const {
    const ui::Words& words = data().words;
    const sim::Tank& tank = battle().own_tank();
    const bool has_choice = battle().frame().cockpits[LiveBattle::seat].candidates.size() > 1;
    std::string line;
    for (const auto& [key, useful] : {std::pair{"puzzle.key_drive", tank.mobile()},
                                      {"puzzle.key_lock", tank.lock == Id::none},
                                      {"puzzle.key_next", tank.lock != Id::none && has_choice},
                                      {"puzzle.key_unlock", tank.lock != Id::none},
                                      {"puzzle.key_missile", tank.missile_mount().weapon != nullptr},
                                      {"puzzle.key_fire", tank.gun.weapon != nullptr},
                                      {"puzzle.key_mine", tank.mines.weapon != nullptr},
                                      {"puzzle.key_flare", tank.flares.weapon != nullptr}}) {
        line += useful ? (line.empty() ? "" : "    ") + words(key) : "";
    }
    return prompts().spans(line);
}

void PuzzleScreen::draw_bottom_strip(ui::Pen& pen, ui::Rect strip, const TankPlaces& under) {
    const ui::TextStyle style = ui::type::label.sized(15);
    const auto key_button = [&](const std::vector<ui::Span>& spans, bool lit) {
        const ui::Rect box =
            ui::cut_right(strip, pen.measure(spans, 300, style).x + 2 * ui::space::medium, ui::space::small);
        hud_panel(pen, box, under);
        pen.painter().rounded_outline(box, ui::space::corner, 2, faded(ui::colours::gold, lit ? 1 : 0));
        ui::Rect inside = ui::padded(box, ui::space::medium - 1);
        draw_inline(pen, inside, spans, style.in(lit ? ui::colours::gold : ui::colours::text));
        return pen.painter().transform().to_pixels(box);
    };
    draw_puzzle_rack(pen, data().words, battle(), strip, under);
    retry_button_ = key_button(prompts().phrase("puzzle.key_retry"), false);
    if (const Help help = help_on_offer(); help != Help::none) {
        const std::string cap = help_key().empty()
                                    ? prompts().cap("{reset_run}")
                                    : label_of(*platform::control_named(help_key()), data().words);
        help_button_ = key_button(
            {{cap, true}, {" " + data().words(help == Help::hint ? "puzzle.hint" : "puzzle.answer")}}, true);
    }

    hud_panel(pen, strip, under);
    ui::Rect row = strip.inset(6);
    std::vector<ui::Span> line = keys_line();
    if (laws_) {
        laws_->draw(pen, row, prompts());
        line = {{data().words("range.brief_" + std::string(name_of(laws_->law())))}};
    }
    row = ui::padded(row, ui::space::small, -ui::space::tight);
    const ui::TextStyle quiet = ui::type::note.sized(row.width > 600 ? 15 : 13).centred();
    if (const Vec2 size = pen.measure(line, row.width, quiet); row.width > 150 && size.y <= row.height) {
        pen.paragraph(ui::Rect::around(row.centre(), size), line, quiet);
    }
}

} // namespace ib::client
