#include "app/cli/command.h"

#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "solver/catalog.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"
#include "solver/series/chart_choices.h"
#include "solver/study/study_text.h"

namespace fliphop {
namespace {

constexpr unsigned kMostThreads = 1024;
constexpr auto kWhereLimitsAre = "\n\nEach query's --help gives its limits.";

std::string upperCase(std::string name) {
    for (char& c : name) c -= 'a' - 'A';
    return name;
}

std::string choicesOf(const CLI::App& app) {
    std::string names;
    for (const CLI::App* choice : app.get_subcommands({}))
        names += (names.empty() ? "" : ", ") + choice->get_name();
    return names;
}

TableFormat parseFormat(const std::string& text) {
    const std::string name = lowerCase(text);
    if (name == "text" || name == "bfile") return TableFormat::Text;
    if (name == "csv") return TableFormat::Csv;
    if (name == "json") return TableFormat::Json;
    throw InputError(Message("%1 is not a format: choose text, csv, json or bfile", inQuotes(text)),
                     "format");
}

bool namesPosition(const std::string& word) {
    return std::ranges::any_of(catalog(), [&](const Game& game) {
        return std::ranges::any_of(game.queries, [&](const Query& query) {
            return query.name == word && query.kind == Query::Kind::Position;
        });
    });
}

/// From 2.5 on, CLI11 would leave "Usage:" out, and reflow the examples.
class HelpFormatter : public CLI::Formatter {
public:
    std::string make_usage(const CLI::App* app, std::string name) const override {
        std::string line = Formatter::make_usage(app, name);
        return line.contains("Usage:") ? line : fmt::format("Usage: {}\n", trimmed(line));
    }

    std::string make_footer(const CLI::App* /*app*/) const override { return {}; }

    std::string make_help(const CLI::App* app, std::string name, CLI::AppFormatMode mode) const override {
        return fmt::format("{}\n\n{}\n", trimmed(Formatter::make_help(app, name, mode)), app->get_footer());
    }
};

/// The tree of commands, made from the catalog. Parsing it fills in a Command.
class Grammar {
public:
    Grammar(Program program, Command& command, const std::vector<std::string>& words)
        : m_program(program), m_command(command), m_words(words) {
        const bool text = program == Program::Text;
        m_root.name(text ? "fliphop-cli" : "fliphop");
        m_root.description(text ? "Solve the Koopa shell, flipping and hopping puzzles."
                                : "Watch, play and chart the Koopa shell, flipping and hopping puzzles.\n"
                                  "Opens the window: alone, on a query, or on a study.");
        // Subcommands inherit these. Unknown words are kept, to be refused with a better message than
        // CLI11's.
        m_root.allow_extras()->require_subcommand(0, 1);
        // On Windows a word that starts with / would be taken for an option.
        m_root.allow_windows_style_options(false);
        m_root.formatter(std::make_shared<HelpFormatter>());
        m_root.get_formatter()->column_width(22);
        m_root.get_formatter()->label("SUBCOMMAND", "COMMAND");
        m_root.group("Commands");
        addOptions(m_root, false);
        addGames(m_root, m_root.get_name(), false);
        if (text) return;

        m_root.add_option("FILE", m_command.studyFile, "A study")->type_name("");
        CLI::App& exporter = *m_root.add_subcommand("export", "Draw a query or a study, with no display");
        exporter
            .add_option("OUT", m_command.exportTo,
                        "A picture: .png, .svg or .pdf; a game: .gif; a study as a handout: .pdf or .html")
            ->type_name("");
        exporter.add_option("FILE", m_command.studyFile, "A study, in place of a query")->type_name("");
        addOption(
            exporter, "--chapter", "N", "The study's chapter to draw (default: the one that was on show)",
            [this](const std::string& number) {
                m_command.chapter = Arguments{{"chapter", number}}.number("chapter", 1, kMostStudyBytes);
            });
        exporter.add_option("--position", m_command.position, "A study's text, in place of its file")
            ->type_name("TEXT");
        addOptions(exporter, true);
        addGames(exporter, "fliphop export out.png", true);
    }

    void parse() {
        try {
            m_root.parse(std::vector<std::string>(m_words.rbegin(), m_words.rend()));
        } catch (const CLI::CallForHelp&) {
            const CLI::App& asked = innermost();
            m_command.reply = asked.help(asked.get_parent() != nullptr ? pathOf(*asked.get_parent()) : "");
            return;
        } catch (const CLI::CallForVersion&) {
            m_command.reply = m_root.get_name() + " " FLIPHOP_VERSION "\n";
            return;
        } catch (const CLI::ParseError& error) {
            throw InputError(Message::plain(error.what()));
        }
        requireComplete();
    }

    /// The commands, options or values that may follow the words, one a line. None means a file's name.
    std::string completions(const std::string& begun) const {
        const CLI::App* app = &m_root;
        for (const std::string& word : m_words)
            for (const CLI::App* command : app->get_subcommands({}))
                if (command->get_name() == word) app = command;
        std::vector<std::string> found;
        const CLI::Option* last = m_words.empty() || !m_words.back().starts_with("--")
                                      ? nullptr
                                      : app->get_option_no_throw(m_words.back());
        if (last != nullptr && last->get_expected_min() > 0) {
            if (m_values.contains(m_words.back()))
                std::ranges::copy(m_values.at(m_words.back()), std::back_inserter(found));
        } else if (begun.starts_with('-')) {
            for (const CLI::Option* option : app->get_options())
                for (const std::string& name : option->get_lnames()) found.push_back("--" + name);
        } else if (m_words.empty() || m_words.back() != "export") {
            for (const CLI::App* command : app->get_subcommands({})) found.push_back(command->get_name());
        }
        std::string lines;
        for (const std::string& word : found)
            if (!word.empty() && word.starts_with(begun)) lines += word + '\n';
        return lines;
    }

private:
    static std::string pathOf(const CLI::App& app) {
        return app.get_parent() != nullptr ? pathOf(*app.get_parent()) + ' ' + app.get_name()
                                           : app.get_name();
    }

    const CLI::App& innermost() const {
        const CLI::App* app = &m_root;
        while (!app->get_subcommands().empty()) app = app->get_subcommands().front();
        return *app;
    }

    void requireComplete() const {
        const CLI::App& app = innermost();
        const std::string advice = fmt::format("see {} --help", pathOf(app));
        const bool hasChoices = !app.get_subcommands({}).empty();
        for (const std::string& word : m_root.remaining(true)) {
            if (word == "--") continue;
            if (word.starts_with('-'))
                throw InputError(Message("unknown option %1; %2", inQuotes(word), advice));
            if (!hasChoices) throw InputError(Message("%1 is one word too many; %2", inQuotes(word), advice));
            const std::string& first = m_command.studyFile.empty() ? word : m_command.studyFile;
            throw InputError(Message("unknown command %1: choose %2", inQuotes(first), choicesOf(app)));
        }
        if (m_command.request && !m_command.studyFile.empty())
            throw InputError(Message("%1 is one word too many; %2", inQuotes(m_command.studyFile), advice));
        if (m_command.position && (m_command.request || !m_command.studyFile.empty()))
            throw InputError(Message("give --position in place of a query or a file, not with one"));
        if (m_command.chapter && m_command.request)
            throw InputError(Message("a query has no chapters; --chapter goes with a study"));
        const bool exporting = m_program == Program::Window && m_root.got_subcommand("export");
        if (exporting && !m_command.exportTo)
            throw InputError(Message("the picture's file name is needed; %1", advice));
        const bool plainWindow = m_program == Program::Window && &app == &m_root;
        if (hasChoices && !plainWindow && m_command.studyFile.empty() && !m_command.position)
            throw InputError(Message("choose one of %1; %2", choicesOf(app), advice));
    }

    template <class Take>
    static void addOption(CLI::App& app, const std::string& names, const std::string& value,
                          const std::string& help, const Take& take) {
        app.add_option_function<std::string>(names, take, help)->type_name(value);
    }

    /// Every level takes these, so they may stand anywhere and every help page shows them.
    void addOptions(CLI::App& app, bool exporting) {
        if (m_program == Program::Text)
            addOption(app, "--format", "FORMAT", "text (the default), csv, json, or bfile for the OEIS",
                      [this](const std::string& text) {
                          m_command.format = parseFormat(text);
                          m_command.bFile = lowerCase(text) == "bfile";
                      });
        if (exporting) {
            for (const Parameter& parameter : figureParameters())
                addParameter(app, parameter, [this]() -> Arguments& { return m_command.figure; });
            app.add_flag_callback(
                "--plain", [this] { m_command.exportPlain = true; },
                "Leave out all that gives the answer away");
            app.add_flag_callback(
                "--answers", [this] { m_command.exportAnswers = true; }, "Give a handout its answer key");
        }
        if (m_program == Program::Window)
            app.add_option("--lang", m_command.language,
                           exporting ? "The picture's language, such as uk (default: en)"
                                     : "The window's language, such as en or uk, for this once")
                ->type_name("CODE");
        addOption(app, "--threads", "N", "How many threads to use (default: all cores)",
                  [this](const std::string& text) {
                      m_command.threads = Arguments{{"threads", text}}.number("threads", 1, kMostThreads);
                  });
        app.set_version_flag("--version", FLIPHOP_VERSION, "Print the version and exit");
    }

    void addGames(CLI::App& parent, const std::string& prefix, bool exporting) {
        std::string examples = "Examples:";
        for (const Game& game : catalog()) {
            CLI::App& app = *parent.add_subcommand(game.name, game.summary.english());
            addOptions(app, exporting);

            std::string gameExamples = "Examples:";
            for (const Query& query : game.queries) {
                if (exporting && query.kind == Query::Kind::Check) continue;
                const std::string example =
                    fmt::format("\n  {} {} {} {}", prefix, game.name, query.name, query.example);
                if (&query == &game.queries.front()) examples += example;
                gameExamples += example;
                CLI::App& queryApp = *app.add_subcommand(query.name, query.summary);
                // Building every query's options would be a good part of a short run.
                if (!std::ranges::contains(m_words, query.name)) continue;
                const char* const many =
                    query.takesMany && m_program == Program::Text
                        ? "Given -, it reads one argument a line from standard input.\n\n"
                        : "";
                queryApp.footer(fmt::format("{}Example:{}\n\nLimits:\n  {}", many, example, query.limits));
                addQuery(queryApp, game, query, exporting);
                addOptions(queryApp, exporting);
                if (exporting && query.checker && query.kind == Query::Kind::Chart)
                    queryApp
                        .add_option("--check", m_command.checkedTable,
                                    "Mark the wrong rows of your own table")
                        ->type_name("FILE");
            }
            app.footer(gameExamples + kWhereLimitsAre);
        }
        parent.footer(examples + kWhereLimitsAre);
    }

    void addQuery(CLI::App& app, const Game& game, const Query& query, bool exporting) {
        app.preparse_callback([this, request = Request{game.name, query.name, {}}](std::size_t) {
            m_command.request = request;
        });
        const bool text = m_program == Program::Text;
        for (const Parameter& parameter : query.accepted()) {
            if (text && parameter.changesOnlyThePicture()) continue;
            // An export takes these at every level.
            if (exporting && std::ranges::contains(figureParameters(), parameter.name, &Parameter::name))
                continue;
            addParameter(app, parameter, [this]() -> Arguments& { return m_command.request->arguments; });
        }
        if (text && query.kind == Query::Kind::Chart)
            app.add_flag("--plotted", m_command.plotted, "Print the table of what the query's picture plots");
    }

    /// `arguments` gives the place for its value, once the words are being read.
    void addParameter(CLI::App& app, const Parameter& parameter,
                      const std::function<Arguments&()>& arguments) {
        for (const auto& value : parameter.choices.empty() ? parameter.suggestions : parameter.choices)
            m_values[parameter.option()].insert(value.first);
        const std::string help = parameter.help.english();
        const auto take = [=, name = parameter.name](const std::string& text = {}) {
            arguments().set(name, text);
        };
        if (parameter.kind == Parameter::Kind::Positional)
            return addOption(app, upperCase(parameter.name), "", help, take);
        if (parameter.isFlag()) {
            app.add_flag_callback(parameter.option(), take, help);
        } else if (parameter.repeats) {
            const auto takeAll = [take](const CLI::results_t& texts) {
                std::string lines;
                for (const std::string& text : texts) lines += '\n' + singleSpaced(text);
                take(lines.substr(1));
                return true;
            };
            app.add_option(parameter.option(), takeAll, help)->type_name(parameter.valueName)->take_all();
        } else {
            addOption(app, parameter.option(), parameter.valueName,
                      help + (parameter.initial.empty() ? "" : " (default: " + parameter.initial + ")"),
                      take);
        }
    }

    Program m_program;
    Command& m_command;
    const std::vector<std::string>& m_words;
    /// What to offer after each option.
    std::map<std::string, std::set<std::string>> m_values = {{"--format", {"text", "csv", "json", "bfile"}}};
    CLI::App m_root;
};

}  // namespace

Command parseCommand(Program program, const std::vector<std::string>& words) {
    Command command;
    if (words.size() >= 2 && words.front() == "--complete") {
        const std::vector<std::string> before(words.begin() + 1, words.end() - 1);
        command.reply = Grammar(program, command, before).completions(words.back());
        return command;
    }
    // In "--as trace 39" the level belongs to the option, wherever the file stands.
    std::vector<std::string> joined;
    for (const std::string& word : words) {
        const bool level = joined.size() >= 2 && joined.end()[-2] == "--as" && namesPosition(joined.back()) &&
                           !word.starts_with("--");
        level ? joined.back() += ' ' + word : joined.emplace_back(word);
    }
    Grammar(program, command, joined).parse();
    return command;
}

}  // namespace fliphop
