#include "app/export/export_dialog.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHideEvent>
#include <QLabel>
#include <QPainter>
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
#include "solver/core/real_text.h"
#include "solver/series/chart_choices.h"

namespace fliphop {
namespace {

constexpr QSize kPreviewSize(688, 387);
constexpr auto kSizeKey = "export/size";

constexpr auto kUsualSize = "1600x900";

std::vector<Parameter> parametersNamed(std::initializer_list<std::string_view> names) {
    std::vector<Parameter> parameters = figureParameters();
    std::erase_if(parameters,
                  [&](const Parameter& parameter) { return !std::ranges::contains(names, parameter.name); });
    return parameters;
}

/// The file's own pixels, made small enough to see, over a chequer that shows what is transparent.
QImage previewOf(const Sheet& sheet, QSize room, const RunContext& context) {
    constexpr QSize kLargestDrawn(4096, 4096);
    constexpr int kSquare = 8;
    const auto within = [&](QSize limit) {
        return sheet.size().scaled(limit, Qt::KeepAspectRatio).expandedTo({1, 1});
    };
    const QImage drawn = sheet.toImage(within(sheet.size().boundedTo(kLargestDrawn)), context);
    QImage preview(within(room), QImage::Format_RGB32);
    const Theme& theme = sheet.options().dark ? Theme::dark() : Theme::light();
    QPainter painter(&preview);
    for (int y = 0; y * kSquare < preview.height(); ++y)
        for (int x = 0; x * kSquare < preview.width(); ++x)
            painter.fillRect(x * kSquare, y * kSquare, kSquare, kSquare,
                             (x + y) % 2 == 0 ? theme.canvas : theme.grid);
    painter.drawImage(0, 0, drawn.scaled(preview.size(), Qt::IgnoreAspectRatio, Qt::SmoothTransformation));
    return preview;
}

QString measuresOf(const Sheet& sheet) {
    const QSizeF millimetres = sheet.options().inches() * kMillimetresPerInch;
    return translated(Message("It is %1 × %2 pixels, or %3 × %4 mm on paper, where its labels are %5 points.",
                              sheet.size().width(), sheet.size().height(), qRound(millimetres.width()),
                              qRound(millimetres.height()), briefReal(sheet.labelPoints(), 2)));
}

FileType fileTypeOf(PictureFormat format) {
    if (format == PictureFormat::Png) return {QObject::tr("PNG picture"), "png"};
    if (format == PictureFormat::Svg) return {QObject::tr("SVG drawing"), "svg"};
    if (format == PictureFormat::Pdf) return {QObject::tr("PDF drawing"), "pdf"};
    return {QObject::tr("GIF animation"), "gif"};
}

}  // namespace

ExportDialog::ExportDialog(Drawing drawing, const Arguments& kept, QWidget* parent)
    : QDialog(parent),
      m_drawing(std::move(drawing)),
      m_preview(new QLabel),
      m_title(new Form(parametersNamed({"title"}), Form::Shape::Stack)),
      m_form(new Form(parametersNamed({"figure-size", "dpi", "font-size"}))),
      m_switches(new Form(parametersNamed({"transparent", "dark"}))),
      m_ownTitle(kept.has("title")),
      m_format(new QComboBox),
      m_note(makeCaption({})),
      m_progress(new QProgressBar) {
    setWindowTitle(tr("Export picture"));
    Arguments first = kept;
    first.set("title", m_drawing.picture.title.toStdString());
    if (!kept.has("figure-size"))
        first.set("figure-size", QSettings().value(kSizeKey, kUsualSize).toString().toStdString());
    for (Form* form : {m_title, m_form, m_switches}) form->setArguments(first);
    m_title->field("title")->setPlaceholderText(tr("No heading"));
    for (const char* name : {"dpi", "font-size"}) m_form->field(name)->setPlaceholderText(tr("Automatic"));
    m_preview->setObjectName("preview");
    m_preview->setAccessibleName(tr("Preview"));
    // The controls under it need their room on a small screen.
    const int room = screen()->availableSize().height() - scaled(250);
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
    m_switches->addControl(makeCaption(tr("Format"), m_format));
    m_switches->addControl(m_format);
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
    layout->setSpacing(8);
    layout->addWidget(m_preview, 0, Qt::AlignHCenter);
    for (Form* form : {m_title, m_form, m_switches}) layout->addWidget(form);
    layout->addWidget(m_note);
    layout->addLayout(buttons);
    saveAs->setDefault(true);
    m_form->field("figure-size")->setFocus();

    for (Form* form : {m_title, m_form, m_switches})
        connect(form, &Form::submitted, this, &ExportDialog::preview);
    // The preview follows the typing, once that pauses.
    auto* pause = new QTimer(this);
    pause->setSingleShot(true);
    pause->setInterval(600);
    connect(pause, &QTimer::timeout, this, &ExportDialog::preview);
    for (const Field* field : findChildren<Field*>()) {
        connect(field, &Field::textEdited, pause, qOverload<>(&QTimer::start));
        connect(field, &Field::editingFinished, this, &ExportDialog::preview);
    }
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
        for (QWidget* control : std::initializer_list<QWidget*>{m_title, m_form, m_switches, copy, saveAs})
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

Arguments ExportDialog::figure() const {
    Arguments all = m_form->arguments();
    const Arguments switches = m_switches->arguments();
    for (const auto& given : switches.values()) all.set(given.first, given.second);
    const QString title = m_title->field("title")->text().simplified();
    if (m_ownTitle || title != m_drawing.picture.title) all.set("title", title.toStdString());
    if (all.has("figure-size") && all.text("figure-size") == kUsualSize) all.erase("figure-size");
    return all;
}

void ExportDialog::withOptions(const std::function<void(const ExportOptions&)>& act) {
    m_form->clearError();
    try {
        act(readExportOptions(figure()));
    } catch (const InputError& error) {
        m_form->showError(translated(error.message()), toQString(error.parameter()));
    }
}

void ExportDialog::preview() {
    if (!isVisible() || m_saver.busy()) return;
    const bool moving = format() == PictureFormat::Gif;
    withOptions([&](const ExportOptions& options) {
        const double ratio = devicePixelRatioF();
        const Sheet sheet(
            moving ? m_drawing.animation->picture(m_drawing.animation->frames / 2) : m_drawing.picture,
            options);
        m_note->setText(moving && !m_drawing.animation->samplingNote.empty()
                            ? translated(m_drawing.animation->samplingNote)
                            : measuresOf(sheet));
        m_previewer.start(
            {},
            [sheet, room = (m_preview->size() - QSize(2, 2)) * ratio](const RunContext& context) {
                return previewOf(sheet, room, context);
            },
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
    const QString name = m_drawing.picture.title.left(60)
                             .toLower()
                             .split(QRegularExpression("[^\\p{L}0-9]+"), Qt::SkipEmptyParts)
                             .join('-');
    const std::optional<QString> path = askSavePath(this, windowTitle(), name, types);
    if (!path) return;
    m_saver.start(tr("Exporting the picture"), prepareExport(m_drawing, *path, options),
                  [this, path](const Message& note) {
                      finish((tr("Saved %1.").arg(*path) + ' ' + translated(note)).trimmed());
                  });
}

void ExportDialog::finish(const QString& remark) {
    QSettings().setValue(kSizeKey, m_form->field("figure-size")->text());
    emit chosen(figure());
    emit exported(remark);
    accept();
}

}  // namespace fliphop
