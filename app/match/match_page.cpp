#include "app/match/match_page.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <utility>

#include "app/match/win_banner.h"
#include "app/page/move_list.h"
#include "app/widgets/canvas.h"
#include "app/widgets/controls.h"
#include "app/widgets/facts_panel.h"
#include "app/widgets/form.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"
#include "solver/study/new_chapter.h"

namespace fliphop {

MatchPage::MatchPage(Study& study, const Game& game, StartPosition start,
                     const std::vector<Parameter>& parameters, const std::vector<Preset>& presets,
                     Canvas* canvas)
    : Page(study, firstChapter(game, false)),
      m_game(game),
      m_start(std::move(start)),
      m_match(new Match(study, game, this)),
      m_canvas(canvas),
      m_form(new Form(parameters)),
      m_facts(new FactsPanel),
      m_moves(new MoveList(game, true)),
      m_turn(makeLabel()),
      m_message(makeLabel()),
      m_back(makeIconButton("step-back", tr("Back"), QKeySequence("Alt+Left"))),
      m_forward(makeIconButton("step-forward", tr("Forward"), QKeySequence("Alt+Right"))),
      m_pause(makeButton({}, {}, tr("Pause the computer, or let it play on"), Qt::Key_P)),
      m_analysis(
          makeButton(tr("Analysis"), "eye", tr("Show the winning moves, and why they win"), Qt::Key_A)),
      m_extraControls(new QHBoxLayout),
      m_extraSide(new QVBoxLayout) {
    QPushButton* restart =
        makePrimaryButton(tr("New game"), {}, tr("Start a new game; any moves in this one are kept"));
    restart->setObjectName("new");
    m_form->addControl(restart);
    m_form->addControl(makePresetsButton(presets));
    QLayout* controls = makeControls();
    arrange(m_form, canvas, makeStatus(), controls, makeSide());
    setFocusProxy(canvas);

    connect(restart, &QPushButton::clicked, this, &MatchPage::newGame);
    connect(m_form, &Form::submitted, this, &MatchPage::newGame);
    connect(m_moves, &MoveList::chosen, m_match, &Match::goTo);
    connect(m_moves, &MoveList::menuRequested, this, &Page::moveMenuRequested);
    connect(m_match, &Match::positionChanged, this, &MatchPage::showPosition);
    connect(m_match, &Match::turnChanged, this, &MatchPage::showTurn);
    connect(&m_hinter, &JobRunner::failed, this, &MatchPage::complain);
    connect(m_facts, &FactsPanel::asked, this, &Page::explain);
    connect(canvas, &Canvas::asked, this, &Page::explain);

    connect(m_match, &Match::moveRefused, this, &MatchPage::complain);
    connect(canvas, &Canvas::viewChanged, this, &MatchPage::keepView);
    showTurn();
}

QLayout* MatchPage::makeStatus() {
    m_turn->setProperty("large", true);
    m_turn->setObjectName("turn");
    m_message->setObjectName("message");
    m_message->setWordWrap(true);
    m_message->setTextInteractionFlags(Qt::TextSelectableByMouse);
    // Two lines, always, so that a message never moves the picture under the pointer.
    withTextSize(m_message,
                 [this] { m_message->setFixedHeight(2 * m_message->fontMetrics().lineSpacing() + 2); });
    auto* status = new QHBoxLayout;
    status->setSpacing(20);
    status->addWidget(m_turn);
    status->addWidget(m_message, 1);
    return status;
}

QLayout* MatchPage::makeControls() {
    QPushButton* hint =
        makeButton(tr("Hint"), "hint", tr("First the idea, then the place, then the move"), Qt::Key_H);
    hint->setObjectName("hint");
    m_pause->setObjectName("pause");
    m_analysis->setObjectName("analysis");
    m_analysis->setCheckable(true);
    m_back->setAutoRepeat(true);
    m_forward->setAutoRepeat(true);
    connect(m_back, &QToolButton::clicked, m_match, &Match::goBack);
    connect(m_forward, &QToolButton::clicked, m_match, &Match::goForward);
    connect(hint, &QPushButton::clicked, this, &MatchPage::hint);
    connect(m_pause, &QPushButton::clicked, this, [this] { m_match->setPaused(!m_match->paused()); });
    connect(m_analysis, &QPushButton::toggled, this, [this](bool on) {
        const auto isBlunder = [this](std::size_t move) { return m_match->replay().isBlunder(move); };
        on ? m_moves->markBlunders(isBlunder) : m_moves->markBlunders({});
        emit analysingChanged(on);
        keepView();
    });
    auto* buttons = new WrappingRow;
    buttons->setSpacing(6);
    for (QWidget* button : std::initializer_list<QWidget*>{m_back, m_forward, hint, m_analysis,
                                                           makeWhyButton([this] { return mainTopic(); })})
        buttons->addWidget(button);
    buttons->addLayout(m_extraControls);
    buttons->addWidget(m_pause);
    buttons->addStretch();
    buttons->addWidget(makeZoomButtons());

    return buttons;
}

QLayout* MatchPage::makeSide() {
    auto* players = new QFormLayout;
    players->setRowWrapPolicy(QFormLayout::WrapLongRows);
    players->setVerticalSpacing(4);
    for (const int side : {0, 1}) {
        auto* choice = new QComboBox;
        choice->setObjectName(side == 0 ? "first" : "second");
        // In the order of Player.
        choice->addItems({tr("Human"), tr("Perfect computer"), tr("Computer that errs")});
        choice->setFocusPolicy(Qt::TabFocus);
        choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        choice->setMinimumContentsLength(4);
        connect(choice, &QComboBox::currentIndexChanged, this,
                [this, side](int index) { m_match->setPlayer(side, static_cast<Player>(index)); });
        connect(choice, &QComboBox::activated, m_canvas, qOverload<>(&QWidget::setFocus));
        remember(choice, toQString(chapter().game) + '/' + choice->objectName());
        players->addRow(makeCaption(side == 0 ? tr("▲ First") : tr("■ Second"), choice), choice);
    }

    auto* side = new QVBoxLayout;
    side->setSpacing(10);
    side->addLayout(players);
    side->addWidget(m_facts);
    side->addLayout(m_extraSide);
    side->addWidget(m_moves, 1);
    return side;
}

void MatchPage::addControl(QWidget* control) {
    m_extraControls->addWidget(control);
}

void MatchPage::addToSide(QWidget* widget) {
    m_extraSide->addWidget(widget);
}

Page::Loader MatchPage::loader() {
    return [match = m_match, known = m_match->loaded(), start = m_start](
               const Chapter& chapter, const RunContext& context) -> Install {
        return [match, replay = known.of(chapter, start, context)] { match->load(replay); };
    };
}

void MatchPage::display(const Chapter* before) {
    m_match->show(chapter(), before == nullptr);
    m_moves->showMoves(chapter());
    if (before != nullptr) return;
    setAnalysing(chapter().view.contains(kAnalysis));
    if (use() == Use::Playing) m_match->setPaused(false);
    m_form->setArguments(chapter().setup);
    if (m_form->isAncestorOf(window()->focusWidget())) m_canvas->setFocus();
}

void MatchPage::recordView(Chapter& chapter) const {
    chapter.view.clear();
    if (analysing()) chapter.view[kAnalysis];
}

Chapter MatchPage::position() const {
    return {chapter().game, m_match->position()->setup()};
}

void MatchPage::newGame() {
    startGame(m_form->arguments());
}

void MatchPage::zoomBy(double factor) {
    m_canvas->zoomBy(factor);
}

void MatchPage::fit() {
    m_canvas->fit();
}

bool MatchPage::analysing() const {
    return m_analysis->isChecked();
}

void MatchPage::setAnalysing(bool on) {
    m_analysis->setChecked(on);
}

void MatchPage::say(const QString& message) {
    restyle(m_message, "error", false);
    // A class is shown hints and refusals, but not how to use the mouse.
    m_message->setText(message.isEmpty() || presenting() ? m_remark : message);
    m_canvas->announce(message.isEmpty() ? m_remark : message);
}

void MatchPage::complain(const QString& message) {
    restyle(m_message, "error", true);
    m_message->setText(asSentence(message));
    m_canvas->announce(m_message->text());
}

void MatchPage::showError(const QString& message, const QString& parameter) {
    m_form->showError(message, parameter);
}

void MatchPage::showTurn() {
    const int side = m_match->sideToMove();
    if (m_match->position() && m_match->position()->finished())
        m_turn->setText(side == 1 ? tr("▲ First player wins") : tr("■ Second player wins"));
    else if (use() == Use::Playing)
        m_turn->setText(side == computerSide() ? tr("The computer's move") : tr("Your move"));
    else
        m_turn->setText(side == 0 ? tr("▲ First player to move") : tr("■ Second player to move"));
    const bool watching = m_match->player(0) != Player::Human && m_match->player(1) != Player::Human;
    m_pause->setVisible(m_match->computerToMove() && (watching || m_match->paused()));
    m_pause->setText(m_match->paused() ? tr("Play on") : tr("Pause"));
    m_pause->setIcon(themedIcon(m_match->paused() ? "play" : "pause"));
    m_back->setEnabled(m_match->chapter().current != 0);
    m_forward->setEnabled(m_match->canGoForward());
}

void MatchPage::showPosition(bool forward) {
    m_hinter.stop();
    m_hintsGiven = 0;
    m_remark.clear();
    say({});
    if (m_banner != nullptr) m_banner->hide();
    if (!forward || !m_match->position()->finished() || use() != Use::Free) return;
    if (m_banner == nullptr) {
        m_banner = new WinBanner(m_canvas);
        connect(m_banner, &WinBanner::reviewWanted, this, &MatchPage::review);
        connect(m_banner, &WinBanner::rematchWanted, this, [this] { startGame(chapter().setup); });
    }
    m_banner->announce(m_turn->text());
}

void MatchPage::hint() {
    if (!upToDate() || !teacher()) return;
    m_hinter.start(
        tr("Finding a winning move"),
        [asked = teacher()](const RunContext& context) { return asked->hints({"move"}, context); },
        [this](const std::vector<Hint>& stages) {
            if (!upToDate()) return;
            const Hint& stage = stages[std::min(m_hintsGiven++, stages.size() - 1)];
            m_remark = (m_hintsGiven < stages.size() ? tr("%1 Press Hint again for more.") : QString("%1"))
                           .arg(translated(stage.text));
            setHintMarks(stage.marks);
            say({});
        });
}

// The winner may have slipped too, but the game was decided by the last move that lost a win.
void MatchPage::review() {
    const std::vector<std::size_t> line = chapter().lineTo(chapter().current);
    const auto slip = std::find_if(line.rbegin(), line.rend(),
                                   [this](std::size_t move) { return m_match->replay().isBlunder(move); });
    const QString finding =
        slip == line.rend()
            ? tr("Nobody let a win go: this game was won from the start. Step forward to see how.")
            : tr("The game was decided here: move %1, %2, lost the win.")
                  .arg(line.rend() - slip)
                  .arg(translated(m_game.play.wordMove(chapter().move(*slip).text)));
    setAnalysing(true);
    m_match->goTo(slip == line.rend() ? 0 : chapter().move(*slip).parent);
    m_remark = finding;
    say({});
    m_canvas->setFocus();
}

void MatchPage::useChanged() {
    m_turn->setVisible(mayTell() || use() == Use::Playing);
    if (use() == Use::Free) return;
    for (const int side : {0, 1})
        m_match->setPlayer(side,
                           use() == Use::Playing && side == computerSide() ? Player::Perfect : Player::Human);
    if (!mayTell()) setAnalysing(false);
}

void MatchPage::playMove(const std::string& move) {
    m_match->play(move);
    explain({});
}

}  // namespace fliphop
