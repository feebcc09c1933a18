#include "app/hopping/game_page.h"

#include <QPushButton>

#include <algorithm>

#include "app/hopping/line_canvas.h"
#include "app/hopping/line_layout.h"
#include "app/hopping/line_painter.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/field.h"
#include "app/widgets/form.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/strategy.h"

namespace fliphop::hopping {
namespace {

constexpr std::int32_t kEndgameStones = 30;
/// One analysis looks this many longest hops past the picture, so that it serves many moves.
constexpr std::int64_t kHopsAnalysedAhead = 1000;

Arguments endgame(std::int32_t n) {
    return {{"n", std::to_string(n)}, {"k", std::max<Integer>(0, lastStone(n) - kEndgameStones).get_str()}};
}

std::vector<Parameter> parameters() {
    return {{"n", Parameter::Kind::Positional, "Longest hop n", "A move raises the counter by 1 to n", "5"},
            {"k", Parameter::Kind::Option, "Start on stone k",
             "The stone that the counter starts on, such as 1000 or 2^40", "0"}};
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

QString brief(const Integer& number, int base = 10) {
    return toQString(shortened(number.get_str(base), 24));
}

/// The counter on the last stone. Millions of digits would tell nobody anything, so those are a formula.
std::string lastCounterText(std::int32_t n) {
    if (n <= kLongestHopAnywhere) return counterAt(lastStone(n)).get_str();
    return std::to_string(n + 1) + "·(2^" + std::to_string(n) + "−1)";
}

}  // namespace

GamePage::GamePage() : GamePage(new LineCanvas) {}

GamePage::GamePage(LineCanvas* canvas)
    : MatchPage("hopping", startPosition, parameters(), presets(), canvas),
      m_canvas(canvas),
      m_analyst(new JobRunner(this)) {
    addOwnControls();
    connect(&match(), &Match::gameChanged, this, &GamePage::showGame);
    connect(&match(), &Match::positionChanged, this,
            [this](const PositionPtr& before) { showPosition(before != nullptr); });
    connect(&match(), &Match::hinted, this, [this](const std::optional<std::string>& move) {
        if (move) m_canvas->showHint(std::stoi(*move));
    });
    connect(this, &MatchPage::analysingChanged, this, &GamePage::showAnalysis);
    connect(m_analyst, &JobRunner::cancelled, this, [this] { setAnalysing(false); });
    connect(m_analyst, &JobRunner::failed, this, [this](const QString& message) {
        setAnalysing(false);
        refuse(message, {});
    });
    connect(canvas, &LineCanvas::hopChosen, this, &GamePage::hopBy);
    connect(canvas, &LineCanvas::stoneSelected, this, &GamePage::describeStone);
}

void GamePage::addOwnControls() {
    QPushButton* toEnd =
        makeButton(tr("Endgame"), "end",
                   tr("Start %1 stones before the end; Undo comes back").arg(kEndgameStones), Qt::Key_E);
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
            match().play(hopText(now().parseHop(hop->value())));
            hop->setValue({});
        } catch (const InputError& error) {
            complain(toQString(error.what()));
        }
    });
    addControl(hop);
}

const HopPosition& GamePage::positionAt(std::size_t node) const {
    return static_cast<const HopPosition&>(*match().tree()->node(node).position);
}

const HopPosition& GamePage::now() const {
    return positionAt(match().tree()->currentId());
}

void GamePage::open(const Request& request) {
    Arguments setup = request.arguments;
    if (setup.has("k") && !setup.has("n")) {
        setup.set("n", match().position() ? std::to_string(now().longestHop()) : form().field("n")->value());
    } else {
        setAnalysing(true);
    }
    match().newGame(setup);
}

void GamePage::goToEndgame() {
    if (!match().position()) return;
    if (now().longestHop() <= kLongestHopAnywhere)
        match().newGame(endgame(now().longestHop()));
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
    m_offsets.clear();
    m_canvas->showGame(Scene(positionAt(0).longestHop(), positionAt(0).stone()));
}

void GamePage::showPosition(bool hopped) {
    const GameTree& tree = *match().tree();
    const Scene& scene = *m_canvas->scene();
    std::int64_t farthest = scene.farthest;
    while (m_offsets.size() < tree.size()) {
        m_offsets.push_back(
            Integer(positionAt(m_offsets.size()).counter() - scene.stones.originCounter()).get_si());
        farthest = std::max(farthest, m_offsets.back());
    }
    std::vector<std::int64_t> path(tree.current().ply + 1);
    for (std::size_t node = tree.currentId(); node != 0; node = tree.node(node).parent)
        path[tree.node(node).ply] = m_offsets[node];
    m_canvas->showPath(std::move(path), farthest, hopped);
    showAnalysis();
}

void GamePage::showAnalysis() {
    if (!m_canvas->scene()) return;
    showFacts();
    explain();
    const Scene& scene = *m_canvas->scene();
    // The close-up may show some stones past either end of the world.
    const double overhang = 20 * scene.naturalSpan();
    const QRectF needed = scene.world().adjusted(-overhang, 0, overhang, 0);
    const bool known = m_losers && m_analysedTo >= needed.right();
    m_canvas->showLosers(analysing() ? m_losers : nullptr);
    if (!analysing() || known) return m_analyst->stop();
    if (m_analyst->busy()) return;

    const auto until = static_cast<std::int64_t>(needed.right()) + kHopsAnalysedAhead * scene.n;
    m_analyst->start(
        tr("Finding the winning stones"),
        [n = scene.n, stones = scene.stones, first = scene.indexAt(needed.left()),
         last = scene.indexAt(until)](const RunContext& context) {
            return std::make_shared<const std::vector<std::int64_t>>(
                losingOffsets(n, stones, first, last, context));
        },
        [this, until](std::shared_ptr<const std::vector<std::int64_t>> losers) {
            m_losers = std::move(losers);
            m_analysedTo = until;
            showAnalysis();
        });
}

void GamePage::showFacts() {
    const HopPosition& position = now();
    std::vector<Fact> shown = {{"Counter", position.counter().get_str()},
                               {"Stone k", position.stone().get_str()},
                               {"The game ends at counter", lastCounterText(position.longestHop())}};
    if (analysing()) {
        const std::string hop = std::to_string(position.distanceToLoser());
        if (position.stone() == 0)
            shown.push_back({"Winning first hop M(" + std::to_string(position.longestHop()) + ")", hop});
        else
            shown.push_back({"Winning hop", position.winning() ? hop : "none"});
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
        say(match().tree()->currentId() == 0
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
    QString text = tr("s(%1) = %2").arg(brief(k), brief(scene.stones.originCounter() + offset));
    if (k < 1 << 24) text += tr(", and %1 is %2 in binary").arg(brief(k), brief(k, 2));
    if (scene.reachable(offset)) {
        const QString verdict = !scene.losers           ? QString()
                                : scene.starred(offset) ? tr(" wins")
                                                        : tr(" loses");
        text = tr("Hop %1%2: %3").arg(toQString(hopText(offset - scene.counter())), verdict, text);
    }
    say(text + '.');
}

std::optional<Picture> GamePage::picture() const {
    if (!m_canvas->scene()) return std::nullopt;
    Scene scene = *m_canvas->scene();
    scene.flight = 1;
    scene.selected.reset();
    const HopPosition& position = now();
    QString stated = tr("n = %1 · counter %2").arg(scene.n).arg(brief(position.counter()));
    if (position.stone() != 0)
        stated += tr(" · stone k = %1").arg(brief(position.stone()));
    else if (analysing())
        stated += tr(" · M(%1) = %2").arg(scene.n).arg(position.distanceToLoser());
    return Picture{
        tr("Hopping game"), stated,
        [scene, view = m_canvas->settledView()](QPainter& painter, const QRectF& area, const Theme& theme) {
            paintLine(painter, scene, view.placedIn(area - LineLayout::kMargins), theme);
        }};
}

}  // namespace fliphop::hopping
