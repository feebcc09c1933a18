#include "app/hopping/game_page.h"

#include <QPushButton>

#include <algorithm>

#include "app/hopping/drawing.h"
#include "app/hopping/line_canvas.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/field.h"
#include "app/widgets/form.h"
#include "app/widgets/text_size.h"
#include "solver/catalog.h"
#include "solver/hopping/hop_position.h"
#include "solver/hopping/teach/teacher.h"

namespace fliphop::hopping {
namespace {

constexpr std::int32_t kEndgameStones = 16;
/// One analysis looks this many longest hops past the picture, so that it serves many moves.
constexpr double kHopsAnalysedAhead = 1000;

/// Past this n the flag is too far away to walk back from.
constexpr std::int32_t kLongestWalkedHop = 7;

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
    : MatchPage(study, findGame("hopping"), startPosition, findGame("hopping").query("best").parameters,
                presets(), canvas),
      m_canvas(canvas),
      m_analyst(new JobRunner(this)) {
    addOwnControls();
    connect(&match(), &Match::gameChanged, this, &GamePage::showGame);
    connect(&match(), &Match::positionChanged, this, &GamePage::showPosition);

    connect(this, &MatchPage::analysingChanged, this, &GamePage::showAnalysis);
    connect(m_analyst, &JobRunner::cancelled, this, [this] {
        m_analysed = {};
        setAnalysing(false);
    });
    connect(m_analyst, &JobRunner::failed, this, [this](const QString& message) {
        m_analysed = {};
        setAnalysing(false);
        complain(message);
    });
    connect(canvas, &Canvas::viewMovedByUser, this, &GamePage::keepView);
    connect(canvas, &Canvas::viewChanged, this, &GamePage::analyse);
    connect(canvas, &LineCanvas::placeChosen, this, &GamePage::choose);
    connect(canvas, &LineCanvas::stoneAsked, this, [this](const Topic& topic) {
        if (mayTell()) explain(topic);
    });
    connect(&m_judge, &JobRunner::failed, this, &GamePage::complain);
    // A starting stone belongs to its n, unless the user has just typed it.
    connect(form().field("n"), &Field::textEdited, this, [stone = form().field("k")] {
        if (!stone->isModified()) stone->setValue("0");
    });
    connect(canvas, &LineCanvas::stoneSelected, this, &GamePage::describeStone);
}

void GamePage::addOwnControls() {
    QPushButton* toEnd =
        makeButton(tr("Endgame"), "end",
                   translated(Message::counted("Start %1 stone before the end",
                                               "Start %1 stones before the end", kEndgameStones)),
                   Qt::Key_E);
    toEnd->setObjectName("endgame");

    connect(toEnd, &QPushButton::clicked, this, &GamePage::goToEndgame);
    addControl(toEnd);
    connect(this, &Page::explainingChanged, toEnd, [this, toEnd] { toEnd->setVisible(use() == Use::Free); });

    auto* hop = new Field;
    hop->setObjectName("hop");
    hop->setAccessibleName(tr("Hop by"));
    hop->setPlaceholderText(tr("Hop by…"));
    hop->setToolTip(tr("Type how far to hop, and press Enter"));
    hop->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    withTextSize(hop, [hop] { hop->setFixedWidth(scaled(90)); });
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

TeacherPtr GamePage::teacher() const {
    return teacherOf(match().replay().after(0), match().position());
}

// Someone who has gone to look ahead wants the walk to start there.
Topic GamePage::mainTopic() const {
    const Scene& scene = *m_canvas->scene();
    const QRectF seen = m_canvas->viewport().visible();
    const double edge = std::min<double>(seen.right(), scene.end.value_or(scene.world().right()));
    return seen.left() > scene.counter() ? Topic{"walk", {static_cast<std::int64_t>(edge), 1}}
                                         : Topic{"walk"};
}

void GamePage::showMarks(const Marks& marks) {
    m_canvas->setRoaming(use() == Use::Picking || (mayTell() && !explained().empty()));
    m_canvas->setMarks(marks);
    comment();
}

void GamePage::guessStar(std::int64_t offset) {
    const Topic walk = explained();
    const Marks& marks = m_canvas->scene()->marks;
    const auto isStar = [](const Mark& mark) { return mark.kind == "star"; };
    const Topic walked = {
        "walk",
        {std::ranges::find_if(marks, isStar)->numbers[0], walk.numbers.size() == 2 ? walk.numbers[1] : 1}};
    m_judge.start(
        {},
        [asked = teacher(), walked,
         counter = Integer(m_canvas->scene()->stones.originCounter() + offset).get_str()](
            const RunContext& context) { return asked->judge(walked, counter, context); },
        [this, walk, walked](const Verdict& verdict) {
            if (explained() != walk) return;
            setHintMarks(verdict.marks);
            if (verdict.outcome == Verdict::Outcome::Wrong) return complain(translated(verdict.remark));
            explain({"walk", {walked.numbers[0], walked.numbers[1] + 1}});
        });
}

void GamePage::choose(std::int64_t offset) {
    const Scene& scene = *m_canvas->scene();
    const std::int64_t hop = offset - scene.counter();
    if (use() == Use::Looking) return;
    if (use() == Use::Picking)
        emit picked(Integer(scene.stones.originCounter() + offset).get_str());
    else if (mayTell() && explained().kind == "walk" && findMark(scene.marks, "bare") != nullptr)
        guessStar(offset);
    else if (mayTell() && (!explained().empty() || (analysing() && !scene.reachable(offset) &&
                                                    scene.stones.offset(scene.indexAt(offset)) == offset)))
        explain({"landing", {scene.stones.offset(scene.indexNear(offset))}});
    else if (hop > 0 || now().finished())
        match().play(hopText(hop));
    else
        complain(tr("the counter only hops forward: pick a ringed stone to its right"));
}

void GamePage::showGame() {
    m_analyst->stop();
    m_losers.reset();
    m_analysed = {};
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
    comment();
    const std::int64_t winner = m_canvas->scene()->counter() + now().distanceToLoser();
    m_canvas->showLosers(analysing() ? m_losers : nullptr,
                         analysing() && now().winning() ? std::optional(winner) : std::nullopt);
    analyse();
}

/// Finds the stars in view, unless that is done or under way.
void GamePage::analyse() {
    if (!m_canvas->scene() || !match().position()) return;
    if (!analysing()) {
        if (m_analyst->busy()) m_analysed = {};
        return m_analyst->stop();
    }
    const Scene& scene = *m_canvas->scene();
    const QRectF needed = scene.inSight(m_canvas->viewport().visible());
    if (!m_analysed.isEmpty() && m_analysed.left() <= needed.left() && needed.right() <= m_analysed.right())
        return;
    const double spare = kHopsAnalysedAhead * scene.n;
    m_analysed = needed.adjusted(-spare, 0, spare, 0);
    m_analyst->start(
        tr("Finding the winning stones"),
        [scene, stretch = m_analysed](const RunContext& context) {
            return scene.findLosers(stretch, context);
        },
        [this](std::shared_ptr<const Losers> losers) {
            m_losers = std::move(losers);
            showAnalysis();
        });
}

void GamePage::showFacts() {
    const HopPosition& position = now();
    const Topic stone = {"stone", {m_canvas->scene()->indexAt(m_canvas->scene()->counter())}};
    std::vector<Fact> shown = {
        {Message("Counter"), position.counter().get_str(), {}, stone},
        {Message("Stone k"), position.stone().get_str(), {}, stone},
        {Message("The game ends at counter"), lastCounterText(position.longestHop()), {}, {"end"}}};
    if (analysing()) {
        const std::string hop = std::to_string(position.distanceToLoser());
        if (position.stone() == 0)
            shown.push_back({Message("Winning first hop M(%1)", position.longestHop()),
                             hop,
                             {},
                             {position.longestHop() > kLongestWalkedHop ? "merge" : "winner"}});
        else
            shown.push_back(
                {Message("Winning hop"), position.winning() ? hop : "", Message("none"), {"winner"}});
    }
    facts().setFacts(std::move(shown));
}

void GamePage::comment() {
    const HopPosition& position = now();
    if (use() == Use::Picking)
        say(tr("Click a stone, or choose with ← → and Enter."));
    else if (mayTell() && !explained().empty() && !hinting())
        say(explained().kind == "merge" ? tr("Esc goes back to the game.")
            : explained().kind == "walk"
                ? tr("Click the stone that gets the next star. Esc goes back to the game.")
                : tr("Click any stone or number to have it explained. Esc goes back to the game."));
    else if (use() == Use::Looking || hinting())
        say({});
    else if (position.finished())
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
    analyse();
    const Scene& scene = *m_canvas->scene();
    if (offset >= scene.firstHidden()) return;
    const Integer k = scene.stones.origin() + scene.indexAt(offset);
    QStringList sentences;
    if (scene.reachable(offset))
        sentences << (!scene.showsAnalysis()  ? tr("Hop %1 lands here.")
                      : scene.starred(offset) ? tr("Hop %1 wins.")
                                              : tr("Hop %1 loses."))
                         .arg(toQString(hopText(offset - scene.counter())));
    const QString counter = brief(scene.stones.originCounter() + offset);
    sentences << (scene.showsOnlyCounters() ? tr("This stone is at %1.").arg(counter)
                  : k < 1 << 24
                      ? tr("s(%1) = %2, and %1 is %3 in binary.").arg(brief(k), counter, brief(k, 2))
                      : QString("s(%1) = %2.").arg(brief(k), counter));
    hinting() ? m_canvas->announce(sentences.join(' ')) : say(sentences.join(' '));
}

}  // namespace fliphop::hopping
