// An inquiry's answer as a table, in one pass over the sequence or in a few.

#include <memory>

#include "solver/series/formula.h"
#include "solver/series/inquiry.h"
#include "solver/series/listing.h"
#include "solver/series/selection.h"
#include "solver/series/statistics.h"

namespace fliphop {
namespace {

using PointSink = std::function<void(Points&)>;

/// Gathers a sequence's rows in pieces of at least so many, but for the last. All pieces use the same memory.
void streamPoints(const RowSource& rows, std::size_t least, const PointSink& sink,
                  const RunContext& context) {
    Points piece;
    NumberColumn values;
    const auto flush = [&] {
        piece.values = values;
        if (piece.size() != 0) sink(piece);
        piece.values = {};
        piece.heights.clear();
        piece.steps.clear();
        piece.formerSize = 0;
        values.clear();
    };
    rows(
        [&](const Chunk& chunk) {
            if (piece.size() + values.size() == 0) piece.firstX = std::get<NumberColumn>(chunk[0]).base();
            if (const auto* reals = std::get_if<RealColumn>(&chunk[1]))
                piece.heights.insert(piece.heights.end(), reals->begin(), reals->end());
            else
                values.append(std::get<NumberColumn>(chunk[1]));
            if (piece.size() + values.size() >= least) flush();
        },
        context);
    flush();
}

/// Passes points on as rows. Their reals are lent, not copied.
void writePoints(Points& points, const RowSink& sink) {
    if (!points.isReal()) return sink(pointRows(points, 0, points.size()));
    Chunk chunk = {xColumn(points, 0, points.size()), RealColumn()};
    std::get<RealColumn>(chunk[1]).swap(points.heights);
    sink(chunk);
    std::get<RealColumn>(chunk[1]).swap(points.heights);
}

RowSource heldRows(const RowSource& rows, const RunContext& context) {
    const auto chunks = std::make_shared<std::vector<Chunk>>();
    rows([&](const Chunk& chunk) { chunks->push_back(chunk); }, context);
    return [chunks](const RowSink& sink, const RunContext& again) {
        for (const Chunk& chunk : *chunks) {
            again.checkpoint();
            sink(chunk);
        }
    };
}

class Answerer {
public:
    Answerer(const Report& sequence, const Inquiry& inquiry, const RunContext& context)
        : m_inquiry(inquiry),
          m_rows(sequence.rows),
          m_context(context),
          m_passes(1 + (inquiry.needsExtremes() ? 1 : 0) + (inquiry.bins != 0 ? 1 : 0)) {
        if (inquiry.formula) m_formula.emplace(*inquiry.formula);
        if (m_passes > 1) {
            constexpr double kSolving = 0.5;
            const RunContext solving = context.phase(0, kSolving);
            m_rows = sequence.solved ? sequence.solved(solving) : heldRows(sequence.rows, solving);
            m_context = context.phase(kSolving, 1);
        }
        if (inquiry.only == Inquiry::Only::Zeros) m_wanted = 0;
        if (!inquiry.needsExtremes()) return;
        const Summary all = summarize();
        m_wanted = inquiry.only == Inquiry::Only::Max ? all.greatest() : all.least();
    }

    void answer(const RowSink& sink) {
        if (m_inquiry.summary)
            sink(summaryRows(summarize()));
        else if (m_inquiry.bins != 0)
            writeHistogram(sink);
        else if (m_inquiry.fit)
            writeFit(sink);
        else
            pass([&](Points& points) { writePoints(points, sink); });
        if (m_formula && m_formula->rounded()) m_context.caution(roundingCaution());
    }

private:
    void pass(const PointSink& sink) {
        const RunContext context = m_context.phase(m_passed / m_passes, (m_passed + 1) / m_passes);
        ++m_passed;
        // Gathering costs a copy, which pays only where threads share the work.
        constexpr std::size_t kWorthSharing = 1 << 17;
        std::optional<Fraction> record;
        streamPoints(
            m_rows, m_formula || m_inquiry.fit ? kWorthSharing : 1,
            [&](Points& points) {
                if (m_formula) {
                    m_formula->apply(points, context);
                    keepFinite(points);
                }
                if (m_wanted) points = pointsEqualTo(points, *m_wanted);
                if (m_inquiry.only == Inquiry::Only::Records) points = recordsOf(points, record);
                if (points.size() != 0) sink(points);
            },
            context);
    }

    Summary summarize() {
        Summary summary;
        pass([&](const Points& points) { summary.add(points); });
        return summary;
    }

    static Chunk summaryRows(const Summary& summary) {
        const auto text = [&](const Fraction& value) { return valueText(value, summary.isReal()); };
        if (summary.count() == 0) return {TextColumn{"count", "sum", "zeros"}, TextColumn(3, "0")};
        return {TextColumn{"count", "sum", "min", "max", "mean", "zeros"},
                TextColumn{std::to_string(summary.count()), text(summary.sum()), text(summary.least()),
                           text(summary.greatest()), text(summary.mean()), std::to_string(summary.zeros())}};
    }

    void writeHistogram(const RowSink& sink) {
        constexpr std::size_t kBinsAtOnce = 16;  // An edge may have millions of digits.
        const Summary summary = summarize();
        if (summary.count() == 0) return;
        Histogram histogram({summary.least(), summary.greatest(), m_inquiry.bins, summary.isReal()});
        pass([&](const Points& points) { histogram.add(points); });
        const NumberColumn counts(histogram.counts());
        for (std::size_t bin = 0; bin < counts.size(); bin += kBinsAtOnce)
            sink(binRows(histogram.bins(), counts, bin, std::min(counts.size(), bin + kBinsAtOnce)));
    }

    void writeFit(const RowSink& sink) {
        PowerFit fit;
        pass([&](const Points& points) { fit.add(points, m_context); });
        const PowerLaw law = fit.law();
        sink({RealColumn{law.exponent}, RealColumn{law.coefficient}});
    }

    const Inquiry& m_inquiry;
    RowSource m_rows;
    RunContext m_context;
    double m_passes;
    double m_passed = 0;
    std::optional<Formula> m_formula;
    std::optional<Fraction> m_wanted;
};

std::vector<std::string> columnsOf(const Report& sequence, const Inquiry& inquiry) {
    const std::string value = inquiry.formula ? realColumnName(*inquiry.formula) : sequence.columns[1];
    if (inquiry.summary) return {"name", value};
    if (inquiry.bins != 0) return {"low", "high", "count"};
    if (inquiry.fit) return {"exponent", "coefficient"};
    return {sequence.columns[0], value};
}

}  // namespace

Report inquire(const Report& sequence, const Inquiry& inquiry) {
    return {.columns = columnsOf(sequence, inquiry),
            .rows =
                [=](const RowSink& sink, const RunContext& context) {
                    if (inquiry.summary && (inquiry.bins != 0 || inquiry.fit))
                        throw InputError(
                            Message("as text, a summary is a table of its own: give --summary without "
                                    "--histogram and --fit"));
                    Answerer(sequence, inquiry, context).answer(sink);
                },
            .chart =
                [=](const RunContext& context) {
                    constexpr double kSolving = 0.8;
                    return std::move(inquire({sequence.chart(context.phase(0, kSolving))}, {inquiry},
                                             context.phase(kSolving, 1))
                                         .front());
                },
            .chartRefusal = sequence.chartRefusal};
}

}  // namespace fliphop
