#include "app/koopa/transport.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QToolButton>

#include <algorithm>
#include <array>
#include <limits>

#include "app/koopa/timeline.h"
#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/text_size.h"
#include "app/widgets/wrapping_row.h"
#include "solver/core/errors.h"
#include "solver/core/integer_parser.h"

namespace fliphop::koopa {
namespace {

struct NamedSpeed {
    const char* name;
    Speed speed;
};

constexpr std::array<NamedSpeed, 11> kSpeeds = {{{QT_TR_NOOP("1 step a second"), {1}},
                                                 {QT_TR_NOOP("2 steps a second"), {2}},
                                                 {QT_TR_NOOP("4 steps a second"), {4}},
                                                 {QT_TR_NOOP("Speed to suit"), {4, 30}},
                                                 {QT_TR_NOOP("10 steps a second"), {10}},
                                                 {QT_TR_NOOP("30 steps a second"), {30}},
                                                 {QT_TR_NOOP("100 a second"), {100}},
                                                 {QT_TR_NOOP("10 000 a second"), {10'000}},
                                                 {QT_TR_NOOP("Whole run in 60 s"), {1, 60}},
                                                 {QT_TR_NOOP("Whole run in 10 s"), {1, 10}},
                                                 {QT_TR_NOOP("Whole run in 3 s"), {1, 3}}}};
constexpr int kUsualSpeed = 3;

}  // namespace

Transport::Transport(Playback& playback)
    : m_playback(playback),
      m_timeline(new Timeline(playback)),
      m_frame(new Field),
      m_last(makeCaption({})),
      m_play(makePrimaryButton({}, {}, tr("Play or pause (Space)"))),
      m_speed(new QComboBox),
      m_buttons(new WrappingRow) {
    m_frame->setObjectName("frame");
    m_frame->setAlignment(Qt::AlignRight);
    m_frame->setToolTip(tr("Type a frame to go to it"));
    m_last->setObjectName("lastFrame");
    auto* position = new QHBoxLayout;
    position->addWidget(m_timeline, 1);
    position->addWidget(makeCaption(tr("Frame"), m_frame));
    position->addWidget(m_frame);
    position->addWidget(m_last);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(0, 0, 0, 0);
    rows->addLayout(position);
    rows->addLayout(m_buttons);

    m_play->setObjectName("play");
    withTextSize(this, [this] {
        m_play->setFixedWidth(scaled(104));
        showRun();
    });
    m_buttons->setSpacing(4);
    addMove("start", tr("Restart"), Qt::Key_Home, -1, [&] { playback.seek(0); });
    addMove("previous", tr("Previous bounce"), Qt::Key_PageUp, -1, [&] { playback.skip(-1); });
    addMove("step-back", tr("Step back"), Qt::Key_Left, -1, [&] { playback.step(-1); });
    m_buttons->addWidget(m_play);
    addMove("step-forward", tr("Step forward"), Qt::Key_Right, 1, [&] { playback.step(1); });
    addMove("next", tr("Next bounce"), Qt::Key_PageDown, 1, [&] { playback.skip(1); });
    addMove("end", tr("Last frame"), Qt::Key_End, 1, [&] { playback.seek(playback.run().lastFrame()); });
    m_buttons->addSpacing(6);
    addSpeeds();
    m_buttons->addStretch();

    connect(m_play, &QPushButton::clicked, this,
            [&] { playback.playing() ? playback.pause() : playback.play(); });
    connect(m_frame, &Field::submitted, this, &Transport::goToTypedFrame);
    connect(&playback, &Playback::runChanged, this, &Transport::showRun);
    connect(&playback, &Playback::moved, this, &Transport::showFrame);
    showRun();
}

void Transport::addMove(const QString& icon, const QString& name, Qt::Key key, int direction,
                        const std::function<void()>& act) {
    // The keys come through takeKey and are not shortcuts, so that a focused control keeps its own.
    QToolButton* button = makeIconButton(icon, name);
    button->setToolTip(tr("%1 (%2)").arg(name, QKeySequence(key).toString(QKeySequence::NativeText)));
    button->setAutoRepeat(true);
    connect(button, &QToolButton::clicked, this, act);
    m_buttons->addWidget(button);
    m_moves.push_back({button, key, direction});
}

void Transport::addSpeeds() {
    m_speed->setObjectName("speed");
    m_speed->setAccessibleName(tr("Speed"));
    m_speed->setToolTip(tr("Speed (Up and Down)"));
    m_speed->setFocusPolicy(Qt::TabFocus);

    m_speed->setMaxVisibleItems(kSpeeds.size());
    connect(m_speed, &QComboBox::currentIndexChanged, this, [this](int index) {
        if (index >= 0) m_playback.setSpeed(kSpeeds[index].speed);
    });
    for (const NamedSpeed& speed : kSpeeds) m_speed->addItem(tr(speed.name));
    m_speed->setCurrentIndex(kUsualSpeed);
    remember(m_speed, "koopa/speed");
    m_buttons->addWidget(m_speed);
}

// Which speed is the next faster or slower depends on the run, so it is not the next in the list.
void Transport::stepSpeed(int direction) {
    constexpr double kNever = std::numeric_limits<double>::infinity();
    const auto change = [&](const NamedSpeed& named) {
        const double gain = direction * (named.speed.rateOn(m_playback.run()) - m_playback.stepsPerSecond());
        return gain > 0 ? gain : kNever;
    };
    const auto* next = std::ranges::min_element(kSpeeds, {}, change);
    if (change(*next) != kNever) m_speed->setCurrentIndex(next - kSpeeds.begin());
}

bool Transport::takeKey(const QKeyEvent& event) {
    if (event.key() == Qt::Key_Space) {
        if (!event.isAutoRepeat()) m_play->click();
        return true;
    }
    if (event.key() == Qt::Key_Up || event.key() == Qt::Key_Down) {
        stepSpeed(event.key() == Qt::Key_Up ? 1 : -1);
        return true;
    }
    const auto move = std::ranges::find(m_moves, event.key(), &Move::key);
    if (move != m_moves.end()) move->button->click();
    return move != m_moves.end();
}

void Transport::goToTypedFrame() {
    try {
        const std::int64_t frame = parseBounded(m_frame->value(), 0, m_playback.run().lastFrame());
        m_frame->setModified(false);
        m_playback.seek(frame);
        emit finishedTyping();
    } catch (const InputError& error) {
        restyle(m_frame, "invalid", true);
        restyle(m_last, "caption", false);
        restyle(m_last, "error", true);
        m_last->setText(asSentence(translated(error.message())));
    }
}

void Transport::setWhole(bool whole) {
    m_whole = whole;
    m_timeline->setWhole(whole);
    showFrame();
}

void Transport::showRun() {
    const QString last = QString::number(m_playback.run().mostFrames());
    m_frame->setFixedWidth(std::max(scaled(56), fontMetrics().horizontalAdvance(last) + 24));
    m_frame->setModified(false);
    showFrame();
}

void Transport::showFrame() {
    const std::int64_t frame = m_playback.frame();
    const std::int64_t last = m_playback.run().lastFrame();
    if (!m_frame->hasFocus() || !(m_frame->isModified() || m_playback.playing())) {
        m_frame->setValue(std::to_string(frame));
        restyle(m_frame, "invalid", false);
        restyle(m_last, "error", false);
        restyle(m_last, "caption", true);
        m_last->setText(tr("of %1").arg(m_whole || frame == last ? QString::number(last) : "?"));
    }
    const QString action = m_playback.playing()        ? tr("Pause")
                           : frame == last && last > 0 ? tr("Replay")
                                                       : tr("Play", "an animation");
    if (action != m_play->text()) {
        m_play->setText(action);
        m_play->setIcon(themedIcon(m_playback.playing() ? "pause" : "play", true));
    }
    m_play->setEnabled(last > 0);
    for (const Move& move : m_moves) {
        const bool able = frame != (move.direction < 0 ? 0 : last);
        // Qt would hand the focus of a disabled button to whatever comes next.
        if (!able && move.button->hasFocus()) m_play->setFocus();
        move.button->setEnabled(able);
    }
}

}  // namespace fliphop::koopa
