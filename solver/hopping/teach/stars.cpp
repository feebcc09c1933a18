#include "solver/hopping/teach/stars.h"

#include <algorithm>

#include "solver/core/errors.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {

StarWalk::StarWalk(const HopPosition& start, const HopPosition& now)
    : m_n(start.longestHop()),
      m_stones(start.stone()),
      m_frog(toSigned(now.counter() - start.counter())),
      m_lowest(m_stones.lowestInSight()),
      m_highest(m_stones.offset(Stones::kSight)) {
    if (const Integer left = lastStone(m_n) - start.stone(); left < Stones::kSight)
        m_flag = m_highest = m_stones.offset(toSigned(left));
}

Message StarWalk::counter(std::int64_t offset) const {
    return shortened(Integer(m_stones.originCounter() + offset).get_str(), 24);
}

std::int64_t StarWalk::place(const Topic& topic, std::size_t index) const {
    // The picture shows a few stones past the flag.
    return std::min(m_highest, topic.number(index, m_lowest, m_stones.offset(Stones::kSight)));
}

std::int64_t StarWalk::starFrom(std::int64_t offset, const RunContext& context) const {
    if (m_flag && offset >= *m_flag) return *m_flag;
    const std::int64_t index = m_stones.indexAtOrBelow(offset);
    const std::vector<std::int64_t> stars = losingOffsets(m_n, m_stones, index, index + 1, context);
    return *std::ranges::lower_bound(stars, offset);
}

std::int64_t StarWalk::firstStar(const Topic& topic, std::int64_t nearStones,
                                 const RunContext& context) const {
    if (!topic.numbers.empty()) return starFrom(std::max(m_frog, place(topic, 0)), context);
    if (m_flag && m_stones.indexAtOrBelow(*m_flag) - m_stones.indexAtOrBelow(m_frog) <= nearStones)
        return *m_flag;
    return starFrom(m_frog + 5 * std::int64_t{m_n} / 2, context);
}

std::vector<std::int64_t> StarWalk::starsFrom(std::int64_t star) const {
    std::vector<std::int64_t> stars = {star};
    while (stars.back() - m_frog > m_n && std::ssize(stars) < kMostHops)
        stars.push_back(before(stars.back()));
    return stars;
}

Marks StarWalk::marks(const std::vector<std::int64_t>& stars, std::size_t placed) const {
    Marks all;
    for (std::size_t index = 0; index < placed; ++index) all.push_back({"star", {stars[index]}});
    if (placed > 1) all.push_back({"crosses", {stars[placed - 1], stars.front()}});
    if (const std::int64_t last = stars[placed - 1]; last - m_frog <= m_n)
        all.push_back({"crosses", {m_frog, last}});
    return all;
}

Verdict StarWalk::judge(std::int64_t star, const Integer& guess) const {
    const Integer away = m_stones.originCounter() + star - guess;
    const Message given = shortened(guess.get_str(), 24);
    if (away == 0) throw InputError(Message("%1 has its star already; the next one lies to its left", given));
    if (away < 0)
        return {.remark =
                    Message("The walk goes backwards, so the next star lies before %1.", counter(star))};
    if (away > star - m_lowest) return {.remark = Message("%1 is much too far back.", given)};
    const std::int64_t offset = star - toSigned(away);
    if (m_stones.offset(m_stones.indexAtOrBelow(offset)) != offset)
        throw InputError(Message("there is no stone at %1", given));
    const std::int64_t right = before(star);
    if (offset == right)
        return {Verdict::Outcome::Right,
                Message("%1 is the nearest stone from which the star at %2 is out of reach.", given,
                        counter(star))};
    if (offset > right)
        return {.remark =
                    Message("From %1 the other player hops %2, onto the star at %3. So landing on %1 loses.",
                            given, hopText(star - offset), counter(star)),
                .marks = {{"cross", {offset}}, {"span", {offset, star}}}};
    return {.remark = Message("The star at %2 is out of reach from %1, but it is from a nearer stone too.",
                              given, counter(star)),
            .marks = {{"ring", {offset}}, {"span", {star - m_n, star}}}};
}

Explanation StarWalk::explainWalk(std::int64_t star, std::size_t placed) const {
    const std::vector<std::int64_t> stars = starsFrom(star);
    placed = std::min(placed, stars.size());
    const std::int64_t latest = stars[placed - 1];
    Explanation explanation = {
        .title = star == m_flag ? Message("Walk back from the flag") : Message("Walk back from a star"),
        .marks = marks(stars, placed)};
    explanation.marks.push_back({"bare"});
    // The view moves on by a few stars at a time, and not with each.
    constexpr std::size_t kStarsInView = 4;
    const std::size_t first = (placed - 1) / (kStarsInView - 1) * (kStarsInView - 1);
    explanation.marks.push_back(
        {"look",
         {first + kStarsInView < stars.size() ? stars[first + kStarsInView] : std::min(m_frog, stars.back()),
          stars[first]}});

    if (placed > 1) {
        explanation.say(
            Message("From the crossed stones the star at %1 is within a hop of %2, so landing on them loses.",
                    counter(stars[placed - 2]), m_n));
        explanation.say(Message(
            "From %1 it is %2 away, out of reach. Every hop from there lands on a cross, so %1 gets a star.",
            counter(latest), stars[placed - 2] - latest));
        explanation.marks.push_back({"span", {latest, stars[placed - 2]}});
    } else if (star == m_flag) {
        explanation.say(
            Message("The flag is at %1. No hop goes on from there, so whoever lands on it wins. It gets the "
                    "first star.",
                    counter(star)));
    } else {
        explanation.say(
            Message("Landing on %1 wins, so it has a star. That comes from a longer walk, which starts "
                    "further ahead.",
                    counter(star)));
    }
    const auto step = [star](std::size_t count) {
        return Topic{"walk", {star, static_cast<std::int64_t>(count)}};
    };
    if (placed < stars.size()) {
        explanation.say(Message("Which stone gets the next star? Click it."));
        explanation.link(Message("Place the next star."), step(placed + 1));
        explanation.link(Message("Place them all."), step(stars.size()));
    } else if (latest - m_frog > m_n) {
        explanation.link(Message("Walk on from this star."), {"walk", {latest, 1}});
    } else if (latest == m_frog) {
        explanation.say(Message("The frog stands on a star, so the player to move loses."));
    } else {
        explanation.say(
            Message("The frog can reach this star, so the hop %1 wins.", hopText(latest - m_frog)));

        explanation.move = hopText(latest - m_frog);
    }
    if (placed > 1) explanation.link(Message("Take a star back."), step(placed - 1));
    if (star != m_flag) explanation.link(Message("How can a star be known without the flag?"), {"merge"});
    return explanation;
}

Explanation StarWalk::explainLanding(std::int64_t offset, const RunContext& context) const {
    const std::int64_t star = starFrom(offset, context);
    Explanation explanation = {.title = star == offset ? Message("Landing on %1 wins", counter(offset))
                                                       : Message("Landing on %1 loses", counter(offset))};
    if (offset == m_flag) {
        explanation.say(
            Message("The next stone is %1 away, and the longest hop is %2. The other player cannot move.",
                    m_n + 1, m_n));
        explanation.marks = {{"star", {offset}}, {"span", {offset, offset + m_n + 1}}};
        return explanation;
    }
    const std::int64_t next = star == offset ? starFrom(offset + 1, context) : star;
    explanation.marks = {
        {star == offset ? "star" : "cross", {offset}}, {"star", {next}}, {"span", {offset, next}}};
    if (star == offset) {
        explanation.say(
            Message("The next star is %1 away, and the longest hop is %2. So the other player must land on a "
                    "cross, and from there you hop onto that star.",
                    next - offset, m_n));
        explanation.marks.push_back({"crosses", {offset, next}});
    } else {
        explanation.say(Message("The other player then hops %1, onto a star.", hopText(next - offset)));
    }
    explanation.link(Message("Why is %1 a star?", counter(next)), {"landing", {next}});
    explanation.marks.push_back({"look", {offset, next}});
    return explanation;
}

}  // namespace fliphop::hopping
