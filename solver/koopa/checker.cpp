#include "solver/koopa/checker.h"

#include <array>
#include <utility>

#include "solver/koopa/distance.h"

namespace fliphop::koopa {
namespace {

/// A way to get the rules wrong.
struct WrongShell {
    enum class Start { ExtraCell, FirstCell, FirstCellEmptied, FirstCellTurned, LastCell };
    enum class AtEnd { Wraps, Stops, Turns };

    Start start;
    AtEnd atEnd;

    Message cause() const {
        if (atEnd == AtEnd::Stops) return Message("the row does not wrap round: the shell stops at its end");
        if (atEnd == AtEnd::Turns) return Message("the row does not wrap round: the shell turns at its end");
        return Message("the shell has no extra cell of its own to start in");
    }

    /// Calls see(ring, place, heading, distance) with each frame until it returns false, and returns the
    /// distance.
    template <class See>
    std::int64_t run(const Level& level, See see) const {
        std::string ring = (start == Start::ExtraCell ? "0" : "") + level.row();
        const auto places = std::ssize(ring);
        std::int64_t bricks = level.bricks();
        std::int64_t place = start == Start::LastCell ? places - 1 : 0;
        int heading = start == Start::FirstCellTurned && ring[0] == '1' ? -1 : 1;
        if (start == Start::FirstCellEmptied || start == Start::FirstCellTurned)
            bricks -= std::exchange(ring[0], '0') - '0';
        std::int64_t distance = 0;
        while (see(ring, place, heading, distance) && bricks > 0) {
            const bool atEdge = place + heading < 0 || place + heading == places;
            const std::int64_t ahead = (place + heading + places) % places;
            if (atEdge && atEnd == AtEnd::Stops) break;
            if (atEdge && atEnd == AtEnd::Turns) {
                heading = -heading;
            } else if (ring[ahead] == '1') {
                ring[ahead] = '0';
                --bricks;
                heading = -heading;
            } else {
                place = ahead;
                ++distance;
            }
        }
        return distance;
    }
};

using Start = WrongShell::Start;
using AtEnd = WrongShell::AtEnd;

constexpr std::array<WrongShell, 7> kWrongShells = {{{Start::FirstCell, AtEnd::Wraps},
                                                     {Start::FirstCellEmptied, AtEnd::Wraps},
                                                     {Start::FirstCellTurned, AtEnd::Wraps},
                                                     {Start::LastCell, AtEnd::Wraps},
                                                     {Start::ExtraCell, AtEnd::Stops},
                                                     {Start::ExtraCell, AtEnd::Turns},
                                                     {Start::FirstCellEmptied, AtEnd::Turns}}};

NumberColumn wrongDistances(const WrongShell& shell, const NumberColumn& levels, const RunContext& context) {
    // Stepping takes time in the square of the length.
    constexpr std::size_t kMostSteppedCells = 1024;
    if (bitLength(levels.at(levels.size() - 1)) > kMostSteppedCells) throw InputError(Message());
    NumberColumn distances;
    for (std::size_t row = 0; row < levels.size(); ++row) {
        context.checkpoint();
        distances.push(shell.run(Level(levels.at(row)), [](const auto&...) { return true; }));
    }
    return distances;
}

NumberColumn distancesOf(const NumberColumn& levels, const RunContext& context) {
    // A row of the table is far cheaper than a single solve.
    constexpr std::uint64_t kWidestGap = 64;
    std::vector<std::uint64_t> distances;
    distances.reserve(levels.size());
    const Wide span = levels.offset(levels.size() - 1) - levels.offset(0) + 1;
    if (levels.size() >= kWidestGap && span <= kWidestGap * levels.size()) {
        Wide first = levels.offset(0);
        const auto pick = [&](const std::vector<std::uint64_t>& some) {
            while (distances.size() < levels.size() && levels.offset(distances.size()) - first < some.size())
                distances.push_back(some[levels.offset(distances.size()) - first]);
            first += some.size();
        };
        tabulate({levels.at(0), static_cast<std::uint64_t>(span)}, pick, context);
    }
    while (distances.size() < levels.size()) {
        context.advance(static_cast<double>(distances.size()) / levels.size());
        distances.push_back(Run(Level(levels.at(distances.size()))).distance());
    }
    return NumberColumn(std::move(distances));
}

}  // namespace

Checker tableChecker() {
    Checker checker = {.admit = [](const Integer& level) -> std::uint64_t {
                           if (level < 0) throw InputError(Message("levels start at 0"));
                           return 0;
                       },
                       .values = distancesOf,
                       .leads =
                           [](const Integer& level) {
                               return std::vector<Lead>{
                                   {Message("The run"), {"koopa", "trace", {{"level", level.get_str()}}}}};
                           }};
    for (const WrongShell& shell : kWrongShells)
        checker.slips.push_back(
            {shell.cause(), [&shell](const NumberColumn& levels, const RunContext& context) {
                 return wrongDistances(shell, levels, context);
             }});
    return checker;
}

Checker traceChecker(const std::shared_ptr<const Run>& run, const Arguments& shown) {
    Checker checker = {.admit = [](const Integer&) -> std::uint64_t { return 0; },
                       .values =
                           [run](const NumberColumn& frames, const RunContext&) {
                               NumberColumn distances;
                               for (std::size_t row = 0; row < frames.size(); ++row)
                                   distances.push(run->frame(toSigned(frames.at(row))).distance);
                               return distances;
                           },
                       .leads =
                           [run, shown](const Integer& frame) {
                               Request request = {"koopa", "trace", shown};
                               request.arguments.set("frame",
                                                     std::min<Integer>(frame, run->lastFrame()).get_str());
                               return std::vector<Lead>{{Message("The run at this frame"), request}};
                           },
                       .frame =
                           [run, row = run->level().row()](std::uint64_t index) {
                               const Frame frame = run->frame(index);
                               std::string text(run->places(), '0');
                               row.copy(text.data() + 1 + frame.standingFrom,
                                        std::max<std::int64_t>(frame.standingTo - frame.standingFrom, 0),
                                        frame.standingFrom);
                               text[run->place(frame.offset)] = frame.heading() > 0 ? '>' : '<';
                               return text;
                           },
                       .frames = static_cast<std::uint64_t>(run->lastFrame()) + 1};
    for (const WrongShell& shell : kWrongShells) {
        const auto frames = [run, &shell](std::size_t most) {
            std::vector<std::string> texts;
            shell.run(run->level(),
                      [&](std::string ring, std::int64_t place, int heading, std::int64_t distance) {
                          ring[place] = heading > 0 ? '>' : '<';
                          texts.push_back(ring + ' ' + std::to_string(distance));
                          constexpr std::size_t kMostBytes = 1 << 23;
                          return texts.size() < most && texts.size() * ring.size() < kMostBytes;
                      });
            return texts;
        };
        checker.slips.push_back({shell.cause(), {}, frames});
    }
    return checker;
}

}  // namespace fliphop::koopa
