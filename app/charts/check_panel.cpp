#include "app/charts/check_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

#include <algorithm>
#include <utility>

#include "app/base/job_runner.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"

namespace fliphop {
namespace {

constexpr int kMarkRoom = 44;
constexpr std::size_t kLongestNumber = 40;

}  // namespace

CheckPanel::CheckPanel(const Game& game, QWidget* parent)
    : QFrame(parent),
      m_game(game),
      m_runner(new JobRunner(this)),
      m_summary(makeLabel()),
      m_detail(makeLabel()),
      m_previous(makeIconButton("step-back", tr("Previous wrong row"), tr("Shift+W"))),
      m_next(makeIconButton("step-forward", tr("Next wrong row"), tr("W"))),
      m_open(makeButton(tr("Open position"), {}, tr("Show this row's position on the Play page"))) {
    QToolButton* close = makeIconButton("close", tr("Put the check away"), {}, true);
    m_summary->setObjectName("checkSummary");
    m_detail->setObjectName("checkDetail");
    m_next->setObjectName("nextWrong");
    m_open->setObjectName("openWrong");
    m_summary->setStyleSheet("font-weight: bold");
    auto* texts = new QVBoxLayout;
    texts->setSpacing(1);
    for (QLabel* label : {m_summary, m_detail}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        texts->addWidget(label);
    }
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kMarkRoom, 8, 8, 8);
    row->setSpacing(4);
    row->addLayout(texts, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_previous, m_next, m_open, close})
        row->addWidget(button);
    hide();

    const auto stepBy = [this](int step) {
        stepTo(m_row + step);
        emit changed(false);
    };
    connect(m_previous, &QAbstractButton::clicked, this, [stepBy] { stepBy(-1); });
    connect(m_next, &QAbstractButton::clicked, this, [stepBy] { stepBy(1); });
    connect(m_open, &QAbstractButton::clicked, this,
            [this] { emit openRequested(m_game.table().checker(m_options).opens(current()->row.key)); });
    connect(close, &QAbstractButton::clicked, this, &CheckPanel::dismiss);
    connect(m_runner, &JobRunner::failed, this, &CheckPanel::fail);
}

void CheckPanel::checkFile(const QString& path, const Arguments& options) {
    check(QFileInfo(path).fileName(), fileText(path.toStdString()), options);
    m_path = QFileInfo(path).absoluteFilePath();
}

void CheckPanel::checkData(const QMimeData* given, const Arguments& options) {
    const QList<QUrl> urls = given != nullptr ? given->urls() : QList<QUrl>();
    if (urls.isEmpty() || !urls.front().isLocalFile())
        return check(tr("Your table"), givenText(given != nullptr ? given->text().toStdString() : ""),
                     options);
    if (urls.size() == 1) return checkFile(urls.front().toLocalFile(), options);
    m_runner->stop();
    m_source = translated(Message::counted("%1 file", "%1 files", urls.size()));
    fail(tr("give one table at a time"), {});
}

void CheckPanel::check(const QString& source, const TextSource& text, const Arguments& options) {
    dismiss();
    m_source = source;
    m_path.clear();
    m_options = options;
    const auto compare = [&game = m_game, text, options](const RunContext& context) {
        return std::make_shared<const Findings>(checkTable(text, game.table().checker(options), context));
    };
    m_runner->start(tr("Checking your results"), compare, [this](std::shared_ptr<const Findings> findings) {
        m_findings = std::move(findings);
        m_row = 0;
        showTexts(tr("%1: %2").arg(m_source, translated(summaryOf(*m_findings))), tr("Every row is right."));
        if (current() != nullptr) stepTo(0);
        emit changed(true);
    });
}

void CheckPanel::fail(const QString& message, const QString& parameter) {
    dismiss();
    showTexts(tr("%1 could not be checked").arg(m_source), asSentence(message));
    if (!parameter.isEmpty()) emit optionRefused(message, parameter);
}

void CheckPanel::dismiss() {
    m_findings.reset();
    hide();
    emit changed(false);
}

bool CheckPanel::appliesTo(const Request& request) const {
    if (!m_findings || request.query != m_game.table().name) return false;
    const Arguments given = m_game.table().withDefaults(request.arguments);
    return std::ranges::includes(given.values(), m_options.values());
}

Request CheckPanel::chartRequest() const {
    // A chart should cost no more than a few times what the check did.
    constexpr std::uint64_t kAround = 20;
    const std::uint64_t longest = std::min<std::uint64_t>(4 * m_findings->checked + 1000, kMostChartPoints);
    Integer from = m_findings->leastKey;
    Integer to = m_findings->greatestKey;
    if (to - from >= longest) {
        const Integer centre = current() != nullptr ? current()->row.key : from;
        from = std::max<Integer>(from, centre - kAround);
        to = std::min<Integer>(to, centre + kAround);
    }
    Request request = {m_game.name, m_game.table().name, m_options};
    request.arguments.set("from", from.get_str());
    request.arguments.set("to", to.get_str());
    return request;
}

const WrongRow* CheckPanel::current() const {
    return m_findings && m_findings->wrong != 0 ? &m_findings->listed[m_row] : nullptr;
}

void CheckPanel::showTexts(const QString& summary, const QString& detail) {
    m_summary->setText(summary);
    m_detail->setText(detail);
    m_open->setVisible(current() != nullptr);
    for (QWidget* button : {m_previous, m_next}) button->setVisible(m_findings && m_findings->wrong > 1);
    show();
    update();
}

void CheckPanel::stepTo(std::size_t row) {
    m_row = row;
    m_detail->setText(asSentence(translated(describe(*current(), kLongestNumber))));
    m_previous->setEnabled(row > 0);
    m_next->setEnabled(row + 1 < m_findings->listed.size());
}

void CheckPanel::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = Theme::current();
    const bool right = m_findings && m_findings->wrong == 0;
    const QColor color = right ? theme.winning : theme.losing;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(blend(theme.canvas, color, 0.6));
    painter.setBrush(blend(theme.canvas, color, 0.08));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
    (right ? drawWinningMark : drawLosingMark)(painter, {kMarkRoom / 2.0, height() / 2.0}, 12, theme);
}

}  // namespace fliphop
