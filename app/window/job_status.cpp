#include "app/window/job_status.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

#include <algorithm>

#include "app/base/job_runner.h"
#include "app/widgets/controls.h"
#include "app/widgets/text_size.h"

namespace fliphop {
namespace {

constexpr int kSteps = 1000;

JobRunner* newestLabelled() {
    const std::vector<JobRunner*>& busy = JobMonitor::instance().busyRunners();
    const auto found = std::find_if(busy.rbegin(), busy.rend(),
                                    [](const JobRunner* runner) { return !runner->label().isEmpty(); });
    return found == busy.rend() ? nullptr : *found;
}

}  // namespace

JobStatus::JobStatus(QWidget* parent) : QWidget(parent), m_label(makeLabel()), m_bar(new QProgressBar) {
    QPushButton* cancel = makeButton(tr("Cancel"), {}, tr("Stop the calculation (Esc)"));
    cancel->setObjectName("cancel");
    cancel->setStyleSheet("min-height: 16px; padding: 1px 10px;");
    m_bar->setRange(0, kSteps);
    withTextSize(this, [this] { m_bar->setFixedSize(180, scaled(18)); });
    m_bar->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 8, 0);
    row->addWidget(m_label);
    row->addWidget(m_bar);
    row->addWidget(cancel);
    // The status bar keeps its height, so that the page does not jump.
    QSizePolicy policy = sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    setSizePolicy(policy);
    hide();

    m_poll.setInterval(100);
    connect(&m_poll, &QTimer::timeout, this, &JobStatus::refresh);
    // Esc is pressed for many reasons, so only the button stops a file that is being written.
    m_escape = new QShortcut(Qt::Key_Escape, cancel, &JobMonitor::instance(), &JobMonitor::cancel);
    connect(cancel, &QPushButton::clicked, this, [] {
        JobRunner* shown = newestLabelled();
        shown != nullptr && shown->writes() ? shown->cancel() : JobMonitor::instance().cancel();
    });
    connect(&JobMonitor::instance(), &JobMonitor::changed, this, &JobStatus::follow);
}

void JobStatus::follow() {
    if (newestLabelled() == nullptr) {
        m_poll.stop();
        hide();
        emit shownChanged();
    } else if (!m_poll.isActive()) {
        m_poll.start();
    }
}

void JobStatus::refresh() {
    const JobRunner* runner = newestLabelled();
    if (runner == nullptr) return;
    m_label->setText(tr("%1…").arg(runner->label()));
    m_escape->setEnabled(!runner->writes());
    m_bar->setValue(static_cast<int>(runner->progress() * kSteps));
    show();
    emit shownChanged();
}

}  // namespace fliphop
