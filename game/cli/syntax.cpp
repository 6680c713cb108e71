#include "cli/syntax.hpp"

#include "base/core/escapes.hpp"
#include "base/core/text.hpp"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <iostream>

namespace ib::cli {
namespace {

bool is_option(const std::string& name) {
    return name.starts_with("--");
}

const CLI::App& last_command_named(const CLI::App& app) {
    const CLI::App* last = &app;
    while (!last->get_subcommands().empty()) {
        last = last->get_subcommands().front();
    }
    return *last;
}

std::string full_name_of(const CLI::App& app) {
    return app.get_parent() == nullptr ? app.get_name()
                                       : full_name_of(*app.get_parent()) + ' ' + app.get_name();
}

std::vector<std::string_view> commands_of(const CLI::App& app) {
    std::vector<std::string_view> names;
    for (const CLI::App* command : app.get_subcommands(nullptr)) {
        names.emplace_back(command->get_name());
    }
    return names;
}

std::string complaint_about(const std::string& word, const CLI::App& command) {
    if (!word.starts_with('-')) {
        const auto commands = commands_of(command);
        return commands.empty() ? "unexpected argument " + in_quotes(word)
                                : "unknown command " + in_quotes(word) + suggestion(word, commands);
    }
    std::vector<std::string> options;
    for (const CLI::App* app = &command; app != nullptr; app = app->get_parent()) {
        for (const CLI::Option* option : app->get_options()) {
            if (option->nonpositional() &&
                std::count(options.begin(), options.end(), option->get_name()) == 0) {
                options.push_back(option->get_name());
            }
        }
    }
    return "unknown option " + in_quotes(word) +
           suggestion(word, std::vector<std::string_view>(options.begin(), options.end()));
}

Status refuse_usage(const CLI::App& root, std::string_view why) {
    std::cerr << fmt::format("{}: error: {}\nTry '{} --help'.\n", root.get_name(), printable(why),
                             full_name_of(last_command_named(root)));
    return Status::bad_usage;
}

} // namespace

Status Syntax::run_program(int argc, const char* const* argv, const std::function<void(Syntax)>& declare) {
    CLI::App root("Iron Bearing, a top-down tank game.", "ironbearing");
    root.require_subcommand(0, 1)->fallthrough()->allow_extras(false);
    root.set_version_flag("--version", "Iron Bearing " IRONBEARING_VERSION, "Print the version");
    declare(Syntax(root));
    try {
        root.parse(argc, argv);
    } catch (const CLI::Success& request) {
        root.exit(request);
    } catch (const Failure&) {
        return Status::failure;
    } catch (const CLI::ExtrasError&) {
        return refuse_usage(root, complaint_about(root.remaining(true).at(0), last_command_named(root)));
    } catch (const CLI::ParseError& error) {
        return refuse_usage(root, error.what());
    } catch (const UsageError& error) {
        return refuse_usage(root, error.what());
    }
    return Status::success;
}

Syntax Syntax::command(const std::string& name, const std::string& help) {
    CLI::App& command = *app_->add_subcommand(name, help);
    command.footer("The options that 'ironbearing --help' lists may be given here too.");
    Syntax syntax(command);
    syntax.action(
        [&command] { throw UsageError("a command is needed" + suggestion("", commands_of(command))); });
    return syntax;
}

void Syntax::action(const std::function<void()>& run) {
    app_->final_callback([app = app_, run] {
        if (app->get_subcommands().empty()) {
            run();
        }
    });
}

void Syntax::flag(const std::string& name, bool& value, const std::string& help) {
    app_->add_flag(name, value, help);
}

void Syntax::text(const std::string& name, const std::string& shape, std::string& value,
                  const std::string& help) {
    const auto read = [&value, name](const std::string& text) {
        if (text.empty()) {
            throw UsageError(name + " cannot be empty");
        }
        value = text;
    };
    custom(name, shape, read, help);
}

void Syntax::optional_text(const std::string& name, std::string& value, const std::string& help) {
    app_->add_option(name, value, help)->type_name("");
}

void Syntax::texts(const std::string& name, std::vector<std::string>& values, const std::string& help) {
    app_->add_option(name, values, help)->type_name("")->required(!is_option(name));
}

void Syntax::optional_texts(const std::string& name, std::vector<std::string>& values,
                            const std::string& help) {
    app_->add_option(name, values, help)->type_name("");
}

void Syntax::number(const std::string& name, int& value, int low, int high, const std::string& help) {
    const auto read = [&value, name, low, high](const std::string& text) {
        value = static_cast<int>(whole_number(name, text, low, high));
    };
    custom(name, "N", read, help);
}

void Syntax::custom(const std::string& name, const std::string& shape,
                    const std::function<void(const std::string&)>& read, const std::string& help) {
    app_->add_option_function<std::string>(name, read, help)->type_name(shape)->required(!is_option(name));
}

void Syntax::repeated(const std::string& name, const std::string& shape, std::vector<std::string>& values,
                      const std::string& help) {
    app_->add_option(name, values, help)->type_name(shape)->allow_extra_args(false);
}

void Syntax::word(const std::string& name, const std::string& shape, std::optional<std::string>& value,
                  const std::string& usual, const std::string& help) {
    const auto read = [&value, usual](const CLI::results_t& words) {
        value = words.empty() || words.front().empty() ? usual : words.front();
        return true;
    };
    app_->add_option(name, read, help)->type_name(shape)->expected(0, 1);
}

std::uint64_t whole_number(std::string_view option, std::string_view text, std::uint64_t low,
                           std::uint64_t high) {
    const auto number = parse_number<std::uint64_t>(text);
    if (!number || *number < low || *number > high) {
        throw UsageError(
            fmt::format("{} needs a whole number from {} to {}, not {}", option, low, high, in_quotes(text)));
    }
    return *number;
}

std::size_t index_among(std::span<const std::string_view> names, std::string_view word,
                        std::string_view what) {
    const auto found = std::ranges::find(names, lower_case(word));
    if (found == names.end()) {
        throw UsageError(fmt::format("unknown {} {}{}", what, in_quotes(word), suggestion(word, names)));
    }
    return static_cast<std::size_t>(found - names.begin());
}

} // namespace ib::cli
