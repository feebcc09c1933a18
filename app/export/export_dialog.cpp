#include "app/export/export_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>
#include <QRegularExpression>
#include <QScreen>
#include <QSettings>

#include <utility>

#include "app/widgets/controls.h"
#include "app/widgets/field.h"
#include "app/widgets/files.h"
#include "app/widgets/form.h"
#include "app/widgets/text_size.h"

namespace fliphop {
namespace {

constexpr QSize kPreviewSize(688, 387);
constexpr auto kSizeKey = "export/size";

std::vector<Parameter> exportParameters() {
    const QSize usual = ExportOptions().size;
    const QString size =
        QSettings().value(kSizeKey, QString("%1x%2").arg(usual.width()).arg(usual.height())).toString();
    return {{"size",
             Parameter::Kind::Positional,
             Message("Size"),
             Message("Width and height in pixels"),
             size.toStdString(),
             {"800x450", "1200x1200", "1600x900", "1920x1080", "3840x2160"}},
            {"dark", Parameter::Kind::Flag, Message("Dark"), Message("Draw light on dark")}};
}

FileType fileTypeOf(PictureFormat format) {
    if (format == PictureFormat::Png) return {QObject::tr("PNG picture"), "png"};
    if (format == PictureFormat::Svg) return {QObject::tr("SVG drawing"), "svg"};
    if (format == PictureFormat::Pdf) return {QObject::tr("PDF drawing"), "pdf"};
    return {QObject::tr("GIF animation"), "gif"};
}

}  // namespace

ExportDialog::ExportDialog(Drawing drawing, QWidget* parent)
    : QDialog(parent),
      m_drawing(std::move(drawing)),
      m_preview(new QLabel),
      m_form(new Form(exportParameters())),
      m_format(new QComboBox),
      m_note(makeCaption({})),
      m_progress(new QProgressBar) {
    setWindowTitle(tr("Export picture"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    // The controls under it need their room on a small screen.
    const int room = screen()->availableSize().height() - scaled(150);
    m_preview->setFixedSize(kPreviewSize.scaled(kPreviewSize.width(),
                                                std::clamp(room, 90, kPreviewSize.height()),
                                                Qt::KeepAspectRatio) +
                            QSize(2, 2));
    m_preview->setAlignment(Qt::AlignCenter);
    m_preview->setStyleSheet("border: 1px solid palette(mid); background: palette(midlight)");
    for (const PictureFormat format :
         {PictureFormat::Png, PictureFormat::Svg, PictureFormat::Pdf, PictureFormat::Gif})
        if (format != PictureFormat::Gif || m_drawing.animation) m_format->addItem(fileTypeOf(format).name);
    m_format->setObjectName("format");
    m_form->addControl(makeCaption(tr("Format"), m_format));
    m_form->addControl(m_format);
    m_note->setObjectName("note");
    m_note->setWordWrap(true);
    m_progress->setTextVisible(false);
    m_progress->hide();

    QPushButton* copy = makeButton(tr("Copy"), "copy", tr("Put the picture on the clipboard"));
    QPushButton* cancel = makeButton(tr("Cancel"), {}, tr("Close, and stop any export"));
    QPushButton* saveAs = makePrimaryButton(tr("Save…"), "export", tr("Save the picture to a file"));
    copy->setObjectName("copy");
    saveAs->setObjectName("save");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(copy);
    buttons->addWidget(m_progress, 4);
    buttons->addStretch(1);
    buttons->addWidget(cancel);
    buttons->addWidget(saveAs);
    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setSpacing(10);
    layout->addWidget(m_preview, 0, Qt::AlignHCenter);
    layout->addWidget(m_form);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
    saveAs->setDefault(true);

    connect(m_form, &Form::submitted, this, &ExportDialog::preview);
    connect(m_form->field("size"), &Field::editingFinished, this, &ExportDialog::preview);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::preview);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(saveAs, &QPushButton::clicked, this,
            [this] { withOptions([this](const ExportOptions& options) { save(options); }); });
    connect(copy, &QPushButton::clicked, this, [this] {
        withOptions([this](const ExportOptions& options) {
            copyPicture(m_drawing.picture, options, m_saver, [this] { finish(tr("Copied the picture.")); });
        });
    });
    for (JobRunner* runner : {&m_previewer, &m_saver})
        connect(runner, &JobRunner::failed, m_form, &Form::showError);
    connect(&m_saver, &JobRunner::busyChanged, this, [=, this](bool busy) {
        for (QWidget* control : std::initializer_list<QWidget*>{m_form, copy, saveAs})
            control->setEnabled(!busy);
        m_progress->setValue(0);
        m_progress->setVisible(busy);
        busy ? m_progressTimer.start(50) : m_progressTimer.stop();
    });
    connect(&m_progressTimer, &QTimer::timeout, this,
            [this] { m_progress->setValue(100 * m_saver.progress()); });
}

void ExportDialog::showEvent(QShowEvent* event) {
    QDialog::showEvent(event);
    preview();
}

void ExportDialog::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) m_saver.stop();
    QDialog::hideEvent(event);
}

PictureFormat ExportDialog::format() const {
    return static_cast<PictureFormat>(m_format->currentIndex());
}

void ExportDialog::withOptions(const std::function<void(const ExportOptions&)>& act) {
    m_form->clearError();
    try {
        const Arguments arguments = m_form->arguments();
        act({parsePictureSize(arguments.text("size")), arguments.has("dark")});
    } catch (const InputError& error) {
        m_form->showError(translated(error.message()), toQString(error.parameter()));
    }
}

void ExportDialog::preview() {
    if (!isVisible() || m_saver.busy()) return;
    const bool moving = format() == PictureFormat::Gif;
    m_note->setText(moving ? m_drawing.animation->samplingNote : QString());
    m_note->setVisible(!m_note->text().isEmpty());
    withOptions([&](const ExportOptions& options) {
        const double ratio = devicePixelRatioF();
        const QSize pixels =
            options.size.scaled((m_preview->size() - QSize(2, 2)) * ratio, Qt::KeepAspectRatio)
                .expandedTo({1, 1});
        const Sheet sheet(
            moving ? m_drawing.animation->picture(m_drawing.animation->frames / 2) : m_drawing.picture,
            options);
        m_previewer.start(
            {}, [sheet, pixels](const RunContext& context) { return sheet.toImage(pixels, context); },
            [this, ratio](QImage image) {
                image.setDevicePixelRatio(ratio);
                m_preview->setPixmap(QPixmap::fromImage(image));
            });
    });
}

void ExportDialog::save(const ExportOptions& options) {
    // The chosen format leads, but an ending that the user types has the last word.
    std::vector<FileType> types = {fileTypeOf(format())};
    for (int other = 0; other < m_format->count(); ++other)
        if (other != m_format->currentIndex()) types.push_back(fileTypeOf(static_cast<PictureFormat>(other)));
    const QString name = m_drawing.picture.title.toLower()
                             .split(QRegularExpression("[^\\p{L}0-9]+"), Qt::SkipEmptyParts)
                             .join('-');
    const std::optional<QString> path = askSavePath(this, windowTitle(), name, types);
    if (!path) return;
    m_saver.start(
        tr("Exporting the picture"), prepareExport(m_drawing, *path, options),
        [this, path](const QString& note) { finish((tr("Saved %1.").arg(*path) + ' ' + note).trimmed()); });
}

void ExportDialog::finish(const QString& remark) {
    QSettings().setValue(kSizeKey, m_form->field("size")->text());
    emit exported(remark);
    accept();
}

}  // namespace fliphop
