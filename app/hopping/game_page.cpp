#include "app/hopping/game_page.h"

#include <QPushButton>

#include <algorithm>

#include "app/hopping/drawing.h"
#include "app/hopping/line_canvas.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/field.h"
#include "solver/catalog.h"
#include "solver/hopping/hop_position.h"
#include "solver/study/new_chapter.h"

namespace fliphop::hopping {
namespace {

constexpr std::int32_t kEndgameStones = 30;
/// One analysis looks this many longest hops past the picture, so that it serves many moves.
constexpr std::int64_t kHopsAnalysedAhead = 1000;

Arguments endgame(std::int32_t n) {
    return {{"n", std::to_string(n)}, {"k", std::max<Integer>(0, lastStone(n) - kEndgameStones).get_str()}};
}

std::vector<Preset> presets() {
    return {{QObject::tr("n = 5: the published opening"), {{"n", "5"}}},
            {QObject::tr("n = 2: a whole game in seven stones"), {{"n", "2"}}},
            {QObject::tr("n = 7: a published example"), {{"n", "7"}}},
            {QObject::tr("n = 20: a published example"), {{"n", "20"}}},
            {QObject::tr("n = 20: the endgame"), endgame(20)},
            {QObject::tr("n = 59: the counter passes 64 bits"), endgame(59)},
            {QObject::tr("n = 100: where the gaps drop from 60 to 1"),
             {{"n", "100"}, {"k", Integer((Integer(1) << 60) - 4).get_str()}}},
            {QObject::tr("n = 1000: the opening"), {{"n", "1000"}}},
            {QObject::tr("n = 1000: the endgame, with a 305-digit counter"), endgame(1000)},
            {QObject::tr("n = 1000000: one winning hop in a million"), {{"n", "1000000"}}}};
}

/// The counter on the last stone. Millions of digits would tell nobody anything, so those are a formula.
std::string lastCounterText(std::int32_t n) {
    if (n <= kLongestHopAnywhere) return counterAt(lastStone(n)).get_str();
    return std::to_string(n + 1) + "·(2^" + std::to_string(n) + "−1)";
}

}  // namespace

GamePage::GamePage(Study& study) : GamePage(study, new LineCanvas) {}

GamePage::GamePage(Study& study, LineCanvas* canvas)
    : MatchPage(study, firstChapter(findGame("hopping"), false), startPosition,
                findGame("hopping").query("best").parameters, presets(), canvas),
      m_canvas(canvas),
      m_analyst(new JobRunner(this)) {
    addOwnControls();
    connect(&match(), &Match::gameChanged, this, &GamePage::showGame);
    connect(&match(), &Match::positionChanged, this, &GamePage::showPosition);
    connect(&match(), &Match::hinted, this, [this](const std::optional<std::string>& move) {
        if (move) m_canvas->showHint(std::stoi(*move));
    });
    connect(this, &MatchPage::analysingChanged, this, &GamePage::showAnalysis);
    connect(m_analyst, &JobRunner::cancelled, this, [this] { setAnalysing(false); });
    connect(m_analyst, &JobRunner::failed, this, [this](const QString& message) {
        setAnalysing(false);
        complain(message);
    });
    connect(canvas, &Canvas::viewMovedByUser, this, &GamePage::keepView);
    connect(canvas, &LineCanvas::hopChosen, this, &GamePage::hopBy);
    connect(canvas, &LineCanvas::stoneSelected, this, &GamePage::describeStone);
}

void GamePage::addOwnControls() {
    QPushButton* toEnd =
        makeButton(tr("Endgame"), "end",
                   translated(Message::counted("Start %1 stone before the end",
                                               "Start %1 stones before the end", kEndgameStones)),
                   Qt::Key_E);
    toEnd->setObjectName("endgame");
    toEnd->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(toEnd, &QPushButton::clicked, this, &GamePage::goToEndgame);
    addControl(toEnd);

    auto* hop = new Field;
    hop->setObjectName("hop");
    hop->setAccessibleName(tr("Hop by"));
    hop->setPlaceholderText(tr("Hop by…"));
    hop->setToolTip(tr("Type how far to hop, and press Enter"));
    hop->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    hop->setFixedWidth(fontMetrics().horizontalAdvance(QStringLiteral("+1000000000")));
    connect(hop, &Field::submitted, this, [this, hop] {
        if (!match().position()) return;
        try {
            match().play(hopText(parseHop(hop->value(), now().longestHop())));
            hop->setValue({});
        } catch (const InputError& error) {
            complain(translated(error.message()));
        }
    });
    addControl(hop);
}

const HopPosition& GamePage::now() const {
    return static_cast<const HopPosition&>(*match().position());
}

void GamePage::display(const Chapter* before) {
    MatchPage::display(before);
    if (const double* zoom = numbersOf(chapter().view, "zoom", 2); zoom != nullptr && before == nullptr)
        m_canvas->showStretch({zoom[0], 0, zoom[1], 1});
}

void GamePage::recordView(Chapter& chapter) const {
    MatchPage::recordView(chapter);
    if (const auto stretch = m_canvas->chosenStretch())
        chapter.view["zoom"] = rounded({stretch->left(), stretch->width()});
}

Chapter GamePage::chapterAsSeen() const {
    Chapter seen = chapter();
    if (m_canvas->scene() && m_canvas->scene()->hint) seen.view["hint"];
    return seen;
}

void GamePage::goToEndgame() {
    if (!match().position()) return;
    if (now().longestHop() <= kLongestHopAnywhere)
        startGame(endgame(now().longestHop()));
    else
        complain(tr("the endgame can be reached for n up to %1").arg(kLongestHopAnywhere));
}

void GamePage::hopBy(std::int64_t hop) {
    if (hop > 0 || now().finished())
        match().play(hopText(hop));
    else
        complain(tr("the counter only hops forward: pick a ringed stone to its right"));
}

void GamePage::showGame() {
    m_analyst->stop();
    m_losers.reset();
    const auto& start = static_cast<const HopPosition&>(*match().replay().after(0));
    m_canvas->showGame(Scene(start.longestHop(), start.stone()));
}

void GamePage::showPosition(bool hopped) {
    m_canvas->showPath(match().chapter(), hopped);
    showAnalysis();
}

void GamePage::showAnalysis() {
    if (!m_canvas->scene()) return;
    showFacts();
    explain();
    const Scene& scene = *m_canvas->scene();
    const QRectF needed = scene.inSight();
    const bool known = m_losers && m_analysedTo >= needed.right();
    m_canvas->showLosers(analysing() ? m_losers : nullptr);
    if (!analysing() || known) return m_analyst->stop();
    if (m_analyst->busy()) return;

    const auto until = static_cast<std::int64_t>(needed.right()) + kHopsAnalysedAhead * scene.n;
    m_analyst->start(
        tr("Finding the winning stones"),
        [scene, until](const RunContext& context) { return scene.findLosers(until, context); },
        [this, until](std::shared_ptr<const std::vector<std::int64_t>> losers) {
            m_losers = std::move(losers);
            m_analysedTo = until;
            showAnalysis();
        });
}

void GamePage::showFacts() {
    const HopPosition& position = now();
    std::vector<Fact> shown = {{Message("Counter"), position.counter().get_str()},
                               {Message("Stone k"), position.stone().get_str()},
                               {Message("The game ends at counter"), lastCounterText(position.longestHop())}};
    if (analysing()) {
        const std::string hop = std::to_string(position.distanceToLoser());
        if (position.stone() == 0)
            shown.push_back({Message("Winning first hop M(%1)", position.longestHop()), hop});
        else
            shown.push_back({Message("Winning hop"), position.winning() ? hop : "", Message("none")});
    }
    facts().setFacts(std::move(shown));
}

void GamePage::explain() {
    const HopPosition& position = now();
    if (position.finished())
        say(tr("The next stone is %1 away, and the longest hop is %2.")
                .arg(position.longestHop() + 1)
                .arg(position.longestHop()));
    else if (!analysing())
        say(match().chapter().current == 0
                ? tr("Click a stone within reach, or choose with ← → and Enter. Whoever cannot hop loses.")
                : QString());
    else if (position.winning())
        say(tr("%1 lands on a star and wins. Stars are more than %2 apart, so no reply reaches the next one.")
                .arg(toQString(hopText(position.distanceToLoser())))
                .arg(position.longestHop()));
    else
        say(
            tr("The counter is on a star and the next is out of reach. Every hop lets the other player land "
               "on it."));
}

void GamePage::describeStone(std::int64_t offset) {
    const Scene& scene = *m_canvas->scene();
    const Integer k = scene.stones.origin() + scene.indexAt(offset);
    QStringList sentences;
    if (scene.reachable(offset))
        sentences << (!scene.losers           ? tr("Hop %1 lands here.")
                      : scene.starred(offset) ? tr("Hop %1 wins.")
                                              : tr("Hop %1 loses."))
                         .arg(toQString(hopText(offset - scene.counter())));
    const QString counter = brief(scene.stones.originCounter() + offset);
    sentences << (k < 1 << 24 ? tr("s(%1) = %2, and %1 is %3 in binary.").arg(brief(k), counter, brief(k, 2))
                              : QString("s(%1) = %2.").arg(brief(k), counter));
    say(sentences.join(' '));
}

}  // namespace fliphop::hopping
