#include "solver/check/check.h"

#include <optional>

#include "solver/check/comparison.h"
#include "solver/check/subject.h"
#include "solver/core/integer_parser.h"
#include "solver/core/text.h"

namespace fliphop {
namespace {

/// Settles what the values are as late as it can, since the table may say.
class Check {
public:
    Check(const Game& game, const CheckOptions& options, const RunContext& context)
        : m_game(game),
          m_options(options),
          m_context(context),
          m_subject(askedSubject(game, options.arguments)) {}

    Findings run(const TextSource& text) {
        const Arguments& arguments = m_options.arguments;
        const RunContext reading(m_context.threads(), m_context.stopToken(), [this](double fraction) {
            if (m_comparison) m_comparison->reportReading(fraction);
        });
        readRecords(text,
                    {[this](const Record& record) { reader().take(record); },
                     [this](std::uint64_t line, std::string_view typed) { takeQuery(line, typed); },
                     arguments.has("from"), arguments.has("columns")},
                    reading);
        reader().finish();
        Findings findings = m_comparison->finish();
        findings.subject = *m_subject;
        findings.inferred = m_inferred;
        return findings;
    }

private:
    void takeQuery(std::uint64_t line, std::string_view typed) {
        if (m_options.arguments.has("as")) return;
        try {
            const Request named = subjectNamed(m_game, typed);
            if (m_comparison && completed(m_game, named, m_options.arguments) != m_subject)
                throw InputError(
                    Message("the query stands after its rows; put it first, or give it with --as"), "as");
            if (m_comparison) return;
            m_subject = named;
        } catch (const InputError& error) {
            refuseLine(line, error.message(), error.parameter());
        }
    }

    TableReader& reader() {
        if (m_reader) return *m_reader;
        const Arguments& arguments = m_options.arguments;
        RowListener listener = {
            [this](std::string_view heading, std::string_view row) { begin(heading, row); },
            [this](const UserRow& row) { m_comparison->add(row); }};
        if (m_subject && m_game.query(m_subject->query).kind == Query::Kind::Position)
            m_reader = frameReader(std::move(listener));
        else if (arguments.has("from"))
            m_reader =
                valueReader(arguments.read("from", [](std::string_view text) { return parseInteger(text); }),
                            std::move(listener));
        else
            m_reader =
                rowReader(arguments.has("columns") ? std::optional(arguments.read("columns", parseColumns))
                                                   : std::nullopt,
                          std::move(listener));
        return *m_reader;
    }

    void begin(std::string_view heading, std::string_view row) {
        const Request usual =
            m_options.usual.query.empty() ? Request{m_game.name, m_game.table().name, {}} : m_options.usual;
        const std::optional<Request> signs = signedSubject(m_game, heading, row);
        if (!m_subject) m_subject = signs && signs->query != usual.query ? *signs : usual;
        // A header may add to what is known, as P[i] does to a strip.
        if (signs && signs->query == m_subject->query)
            for (const auto& option : signs->arguments.values())
                m_subject->arguments.set(option.first, option.second);
        const Request expected =
            completed(m_game, askedSubject(m_game, m_options.arguments).value_or(usual), m_options.arguments);
        m_subject = completed(m_game, *m_subject, m_options.arguments);
        m_inferred = m_subject != expected;
        Checker checker = m_game.query(m_subject->query).checker(m_subject->arguments);
        m_comparison = checker.frame
                           ? compareFrames(std::move(checker), m_options, m_context)
                           : compareValues(m_game, *m_subject, std::move(checker), m_options, m_context);
    }

    const Game& m_game;
    const CheckOptions& m_options;
    const RunContext& m_context;
    std::optional<Request> m_subject;
    bool m_inferred = false;
    std::unique_ptr<TableReader> m_reader;
    std::unique_ptr<Comparison> m_comparison;
};

}  // namespace

Findings checkTable(const TextSource& text, const Game& game, const CheckOptions& options,
                    const RunContext& context) {
    return Check(game, options, context).run(text);
}

Message summaryOf(const Findings& findings) {
    return Message::counted("%1 row checked, %2 wrong", "%1 rows checked, %2 wrong", findings.checked,
                            findings.wrong);
}

Message describe(const WrongRow& wrong, std::size_t longest) {
    const auto digits = [&](const Integer& number) { return shortened(number.get_str(), longest); };
    if (wrong.row.frame.empty() && wrong.expectedFrame.empty())
        return Message("line %1: n = %2: found %3, expected %4", wrong.row.line, digits(wrong.row.key),
                       digits(wrong.row.value), digits(wrong.expected));
    const auto frame = [&](const std::string& text, const Integer& distance) {
        if (text.empty()) return Message("the end of the run");
        return Message::plain(cutShort(text, longest) + (distance < 0 ? "" : ' ' + distance.get_str()));
    };
    return Message("line %1: frame %2: found %3, expected %4", wrong.row.line, digits(wrong.row.key),
                   frame(wrong.row.frame, wrong.row.value), frame(wrong.expectedFrame, wrong.expected));
}

}  // namespace fliphop
