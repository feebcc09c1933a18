#pragma once

#include <QDialog>
#include <QTimer>

#include "app/base/job_runner.h"
#include "app/export/export.h"

class QComboBox;
class QLabel;
class QProgressBar;

namespace fliphop {

class Form;

/// Lets the user choose a format, a size and a theme over a preview, then saves or copies the picture. It
/// stays open while it works and after a failure, and closing it cancels the work.
class ExportDialog : public QDialog {
    Q_OBJECT

public:
    explicit ExportDialog(Drawing drawing, QWidget* parent = nullptr);

signals:
    /// What was done, for the status bar.
    void exported(const QString& remark);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    PictureFormat format() const;
    /// Runs act(options), or shows what is wrong with them.
    void withOptions(const std::function<void(const ExportOptions&)>& act);
    void preview();
    void save(const ExportOptions& options);
    void finish(const QString& remark);

    Drawing m_drawing;
    QLabel* m_preview;
    Form* m_form;
    QComboBox* m_format;
    QLabel* m_note;
    QProgressBar* m_progress;
    QTimer m_progressTimer;
    JobRunner m_previewer;
    JobRunner m_saver{nullptr, JobRunner::Kind::Writes};
};

}  // namespace fliphop
