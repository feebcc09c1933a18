#include "solver/flipping/strip.h"

#include <algorithm>
#include <bit>
#include <utility>

#include "solver/core/parallel.h"
#include "solver/flipping/joint_progress.h"
#include "solver/flipping/solving/strip_solver.h"

namespace fliphop::flipping {

unsigned threadsFor(std::uint64_t pairs, const RunContext& context) {
    constexpr std::uint64_t kPairsPerThread = 4'000'000;
    return std::min<std::uint64_t>(context.threads(), 1 + pairs / kPairsPerThread);
}

Strip::Strip(Plan plan, std::shared_ptr<const Prefixes> prefixes, Nimber bound)
    : m_lengths(std::move(plan.lengths)),
      m_size(plan.size),
      m_prefixes(std::move(prefixes)),
      m_bound(bound),
      m_gapless(Gapless::match(m_lengths, m_size)) {}

Strip::Strip(const Rule& rule, std::uint32_t size, const RunContext& context)
    : Strip(std::move(solve({{rule.lengthsUpTo(size), size}}, context).front())) {}

std::vector<Strip> Strip::solve(const std::vector<Plan>& plans, const RunContext& context) {
    struct Walk {
        std::size_t strip;
        std::unique_ptr<StripSolver> solver;
    };
    std::vector<Strip> strips;
    std::vector<Walk> walks;
    std::vector<std::uint64_t> costs;
    std::uint64_t wholeCost = 0;
    for (const Plan& plan : plans) {
        const auto prefixes = std::make_shared<Prefixes>(plan.size);
        Strip strip(plan, prefixes, 0);
        if (const std::optional<Gapless>& gapless = strip.gapless()) {
            for (std::uint32_t disc = 1; disc <= plan.size; ++disc)
                prefixes->set(disc, gapless->prefix(disc));
            strip.m_bound = gapless->bound(plan.size);
        } else {
            walks.push_back({strips.size(), std::make_unique<StripSolver>(plan.lengths, plan.size,
                                                                          context.threads(), *prefixes)});
            costs.push_back(strip.runCount() + StripSolver::kPairsPerStep * plan.size);
            wholeCost += costs.back();
        }
        strips.push_back(std::move(strip));
    }

    // Each thread leads any strip that nobody has begun, and then helps with those still running.
    JointProgress progress(context, costs);
    const unsigned threads = threadsFor(wholeCost, context);
    parallelFor(context, threads, [&](std::size_t thread, unsigned) {
        for (std::size_t index = 0; index < walks.size(); ++index)
            walks[index].solver->lead(progress.part(index));
        for (std::size_t turn = 0; turn < walks.size(); ++turn)
            walks[(thread + turn) % walks.size()].solver->help();
    });
    for (const Walk& walk : walks) strips[walk.strip].m_bound = walk.solver->bound();
    context.advance(1);
    return strips;
}

Strip Strip::first(std::uint32_t discs) const {
    if (discs == m_size) return *this;
    Nimber allBits = 0;
    for (std::uint32_t disc = 1; disc <= discs && 2 * allBits < m_bound; ++disc) allBits |= prefix(disc);
    return {{{m_lengths.begin(), std::ranges::upper_bound(m_lengths, discs)}, discs},
            m_prefixes,
            std::bit_ceil(allBits + 1)};
}

Strips solveStrips(BoardSize size, const Rule& widths, const Rule& heights, const RunContext& context) {
    if (widths == heights) {
        const Strip longer(widths, std::max(size.columns, size.rows), context);
        return {longer.first(size.columns), longer.first(size.rows)};
    }
    std::vector<Strip> strips = Strip::solve(
        {{widths.lengthsUpTo(size.columns), size.columns}, {heights.lengthsUpTo(size.rows), size.rows}},
        context);
    return {std::move(strips[0]), std::move(strips[1])};
}

}  // namespace fliphop::flipping
