#include "app/charts/check_panel.h"

#include <QBoxLayout>
#include <QFileInfo>
#include <QLabel>
#include <QMenu>
#include <QMimeData>
#include <QPainter>
#include <QPushButton>
#include <QToolButton>
#include <QUrl>

#include <algorithm>
#include <utility>
#include <variant>

#include "app/base/job_runner.h"
#include "app/base/save_file.h"
#include "app/charts/check_question.h"
#include "app/widgets/controls.h"
#include "app/widgets/theme.h"
#include "solver/check/subject.h"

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
      m_cause(makeLabel()),
      m_question(new CheckQuestion),
      m_previous(makeIconButton("step-back", tr("Previous wrong row"), QKeySequence("Shift+W"))),
      m_next(makeIconButton("step-forward", tr("Next wrong row"), Qt::Key_W)),
      m_open(makeButton(tr("Look into it"), {},
                        tr("Show this row's position, or the values on the way to it"))) {
    QToolButton* close = makeIconButton("close", tr("Put the check away"), {}, true);
    m_summary->setObjectName("checkSummary");
    m_detail->setObjectName("checkDetail");
    m_cause->setObjectName("checkCause");
    m_open->setProperty("hasMenu", true);
    m_open->setMenu(new QMenu(m_open));
    connect(m_open->menu(), &QMenu::aboutToShow, this, &CheckPanel::offerLeads);
    m_next->setObjectName("nextWrong");
    m_open->setObjectName("openWrong");
    m_summary->setStyleSheet("font-weight: bold");
    auto* texts = new QVBoxLayout;
    texts->setSpacing(1);
    for (QLabel* label : {m_summary, m_detail, m_cause}) {
        label->setWordWrap(true);
        label->setMinimumWidth(1);
        label->setTextInteractionFlags(Qt::TextSelectableByMouse);
        texts->addWidget(label);
    }
    texts->addWidget(m_question);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(kMarkRoom, 8, 8, 8);
    row->setSpacing(4);
    row->addLayout(texts, 1);
    for (QWidget* button : std::initializer_list<QWidget*>{m_previous, m_next, m_open, close})
        row->addWidget(button, 0, Qt::AlignTop);
    hide();

    const auto stepBy = [this](int step) {
        stepTo(m_row + step);
        emit changed(false);
    };
    connect(m_previous, &QAbstractButton::clicked, this, [stepBy] { stepBy(-1); });
    connect(m_next, &QAbstractButton::clicked, this, [stepBy] { stepBy(1); });
    connect(m_question, &CheckQuestion::answered, this, [this](const Arguments& answer) {
        for (const char* earlier : {"from", "columns"}) m_arguments.erase(earlier);
        for (const auto& given : answer.values()) m_arguments.set(given.first, given.second);
        check();
    });
    connect(close, &QAbstractButton::clicked, this, &CheckPanel::dismiss);
    connect(m_runner, &JobRunner::failed, this,
            [this](const QString& message, const QString& parameter) { fail(message, parameter); });
}

void CheckPanel::checkFile(const QString& path, const Request& usual, const Arguments& arguments) {
    m_source = QFileInfo(path).fileName();
    m_path = QFileInfo(path).absoluteFilePath();
    m_text = [path](const ByteSink& sink, const RunContext& context) {
        fileText(exactPath(path))(sink, context);
    };
    m_usual = usual;
    m_arguments = arguments;
    check();
}

void CheckPanel::checkData(const QMimeData* given, const Request& usual) {
    const QList<QUrl> urls = given != nullptr ? given->urls() : QList<QUrl>();
    const bool files = !urls.isEmpty() && urls.front().isLocalFile();
    if (files && urls.size() == 1) return checkFile(urls.front().toLocalFile(), usual);
    m_runner->stop();
    m_source = files ? translated(Message::counted("%1 file", "%1 files", urls.size())) : tr("Your table");
    if (files) return fail(tr("give one table at a time"), {});
    m_path.clear();
    m_text = givenText(given != nullptr ? given->text().toStdString() : "");
    m_usual = usual;
    m_arguments = {};
    check();
}

void CheckPanel::check() {
    using Outcome = std::variant<std::shared_ptr<const Findings>, AmbiguousColumns>;
    dismiss();
    const auto compare = [&game = m_game, text = m_text, options = CheckOptions{m_arguments, m_usual, true}](
                             const RunContext& context) -> Outcome {
        try {
            return std::make_shared<const Findings>(checkTable(text, game, options, context));
        } catch (const AmbiguousColumns& question) {
            return question;
        }
    };
    m_runner->start(tr("Checking your results"), compare, [this](const Outcome& outcome) {
        if (const auto* question = std::get_if<AmbiguousColumns>(&outcome))
            return fail(tr("its rows have more than two numbers; choose which are n and the value"), {},
                        question->numbers);
        m_findings = std::get<0>(outcome);
        m_question->ask({}, {});
        showTexts(tr("%1: %2").arg(m_source, translated(summaryOf(*m_findings))), tr("Every row is right."));
        if (current() != nullptr) stepTo(0);
        emit changed(true);
    });
}

void CheckPanel::fail(const QString& message, const QString& parameter,
                      const std::vector<std::string>& numbers) {
    m_findings.reset();
    m_question->ask(parameter.toStdString(), numbers);
    showTexts(tr("%1 could not be checked").arg(m_source), asSentence(message));
    emit changed(true);
    if (!parameter.isEmpty() && m_question->isHidden()) emit optionRefused(message, parameter);
}

void CheckPanel::dismiss() {
    m_findings.reset();
    m_speaking = false;
    emit changed(false);
}

bool CheckPanel::charted() const {
    return m_findings && m_game.query(m_findings->subject.query).kind == Query::Kind::Chart;
}

bool CheckPanel::appliesTo(const Request& request) const {
    return charted() && request.query == m_findings->subject.query &&
           completed(m_game, request, {}) == m_findings->subject;
}

void CheckPanel::offerLeads() {
    const Request& subject = m_findings->subject;
    m_open->menu()->clear();
    for (const Lead& lead : m_game.query(subject.query).checker(subject.arguments).leads(current()->row.key))
        m_open->menu()->addAction(translated(lead.title), this,
                                  [this, request = lead.request] { emit openRequested(request); });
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
    // A chart with one positional starts where its sequence does.
    Request request = m_findings->subject;
    const std::vector<Parameter>& parameters = m_game.query(request.query).parameters;
    const bool range = parameters[1].kind == Parameter::Kind::Positional;
    request.arguments.set(parameters[0].name,
                          (range ? from : std::clamp<Integer>(to, 1, kMostChartPoints)).get_str());
    if (range) request.arguments.set(parameters[1].name, to.get_str());
    return request;
}

const WrongRow* CheckPanel::current() const {
    return m_findings && m_findings->wrong != 0 ? &m_findings->listed[m_row] : nullptr;
}

void CheckPanel::showTexts(const QString& summary, const QString& detail) {
    m_summary->setText(summary);
    m_detail->setText(detail);
    m_row = 0;
    QStringList more;
    if (m_findings && !m_findings->cause.empty())
        more << tr("Likely cause: %1.").arg(translated(m_findings->cause));
    if (m_findings && !m_findings->special.empty())
        more << tr("Note: %1.").arg(translated(m_findings->special));
    m_cause->setText(more.join('\n'));
    m_cause->setVisible(!more.isEmpty());
    m_open->setVisible(current() != nullptr);
    for (QWidget* button : {m_previous, m_next}) button->setVisible(m_findings && m_findings->wrong > 1);
    m_speaking = true;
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
