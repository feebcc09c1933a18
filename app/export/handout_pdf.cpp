#include <QAbstractTextDocumentLayout>
#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>
#include <QTextBlock>
#include <QTextDocument>

#include "app/export/handout.h"

namespace fliphop {
namespace {

/// In a picture's units, of which four make a millimetre.
constexpr QSizeF kPage(840, 1188);
constexpr double kTop = 56;
constexpr double kBottom = kPage.height() - 66;
constexpr double kLeft = (kPage.width() - kWideCard) / 2;
constexpr double kGap = 18;

/// HTML that is set in a column, and may be drawn a slice at a time.
class Text {
public:
    Text(const QString& html, double width) {
        m_document.setDefaultFont(pictureFont(13));
        m_document.setDocumentMargin(0);
        m_document.setHtml(html);
        m_document.setTextWidth(width);
        m_height = html.isEmpty() ? 0 : m_document.size().height() + 4;
    }

    double height() const { return m_height; }

    /// The lowest place, no further down than `limit`, that cuts no line in two.
    double breakAbove(double limit) const {
        if (limit >= m_height) return m_height;
        const int position = m_document.documentLayout()->hitTest({0, limit}, Qt::FuzzyHit);
        const QTextBlock block = m_document.findBlock(position);
        const QTextLine line = block.layout()->lineForTextPosition(position - block.position());
        return std::min(limit, m_document.documentLayout()->blockBoundingRect(block).top() +
                                   (line.isValid() ? line.y() : 0));
    }

    void draw(QPainter& painter, QPointF place, double from, double to) const {
        QAbstractTextDocumentLayout::PaintContext ink;
        ink.palette.setColor(QPalette::Text, Qt::black);
        ink.clip = QRectF(0, from, m_document.textWidth(), to - from);
        painter.save();
        painter.translate(place - QPointF(0, from));
        painter.setClipRect(ink.clip);
        m_document.documentLayout()->draw(&painter, ink);
        painter.restore();
    }

private:
    QTextDocument m_document;
    double m_height = 0;
};

struct SetCard {
    SetCard(const Card& source, double width)
        : card(source), above(source.above, width), below(source.below, width) {}

    double pictureHeight() const { return card.picture ? card.picture->size().height() : 0; }
    double height() const { return above.height() + pictureHeight() + below.height(); }

    const Card& card;
    Text above;
    Text below;
};

/// Puts cards on pages, in rows of one or two.
class Printer {
public:
    Printer(QPdfWriter& writer, QString title, const RunContext& context)
        : m_writer(writer), m_painter(&writer), m_title(std::move(title)), m_context(context) {
        m_painter.scale(writer.width() / kPage.width(), writer.width() / kPage.width());
    }

    void print(const QString& heading, const std::vector<const Card*>& cards, const RunContext& progress) {
        newPage();
        const Text text("<p style='font-size: 20px'><b>" + heading.toHtmlEscaped() + "</b></p>", kWideCard);
        flow(text, kLeft);
        for (std::size_t index = 0; index < cards.size(); ++index) {
            progress.advance(static_cast<double>(index) / cards.size());
            const SetCard left(*cards[index], kNarrowCard);
            if (!isNarrow(left)) {
                printRow(SetCard(*cards[index], kWideCard), nullptr);
                continue;
            }
            std::optional<SetCard> right;
            if (index + 1 < cards.size()) right.emplace(*cards[index + 1], kNarrowCard);
            const bool paired = right && isNarrow(*right);
            printRow(left, paired ? &*right : nullptr);
            index += paired ? 1 : 0;
        }
    }

private:
    static bool isNarrow(const SetCard& set) {
        return (!set.card.picture || set.card.picture->size().width() <= kNarrowCard) &&
               set.height() < (kBottom - kTop) / 2;
    }

    void newPage() {
        if (m_page++ > 0) m_writer.newPage();
        m_y = kTop;
        m_rows = 0;
        m_painter.setFont(pictureFont(11));
        m_painter.setPen(Qt::darkGray);
        const QRectF foot(kLeft, kBottom + 14, kWideCard, 20);
        m_painter.drawText(
            foot, Qt::AlignLeft,
            QFontMetricsF(m_painter.font()).elidedText(m_title, Qt::ElideRight, kWideCard - 60));
        m_painter.drawText(foot, Qt::AlignRight, QString::number(m_page));
    }

    void printRow(const SetCard& left, const SetCard* right) {
        const double height = std::max(left.height(), right != nullptr ? right->height() : 0) + kGap;
        if (m_y + height > kBottom && m_rows > 0 && height <= kBottom - kTop) newPage();
        if (m_y > kTop) m_painter.fillRect(QRectF(kLeft, m_y + kGap / 2, kWideCard, 0.6), Qt::gray);
        const double top = m_y += kGap;
        printCard(left, kLeft);
        if (right != nullptr) {
            const double bottom = std::exchange(m_y, top);
            printCard(*right, kLeft + kWideCard - kNarrowCard);
            m_y = std::max(m_y, bottom);
        }
        ++m_rows;
    }

    void printCard(const SetCard& set, double x) {
        flow(set.above, x);
        if (set.card.picture) {
            if (m_y + set.pictureHeight() > kBottom) newPage();
            m_painter.save();
            m_painter.translate(x, m_y);
            set.card.picture->paint(m_painter, m_context);
            m_painter.restore();
            m_y += set.pictureHeight();
        }
        flow(set.below, x);
    }

    /// Goes on to further pages if need be.
    void flow(const Text& text, double x) {
        for (double done = 0; done < text.height();) {
            m_context.checkpoint();
            double end = text.breakAbove(done + kBottom - m_y);
            // What has no place to break within a whole page is cut.
            if (end <= done && m_y <= kTop) end = done + kBottom - kTop;
            if (end > done) {
                text.draw(m_painter, {x, m_y}, done, end);
                m_y += end - done;
                done = end;
            }
            if (done < text.height()) newPage();
        }
    }

    QPdfWriter& m_writer;
    QPainter m_painter;
    QString m_title;
    const RunContext& m_context;
    int m_page = 0;
    int m_rows = 0;  ///< On this page.
    double m_y = kTop;
};

}  // namespace

QByteArray handoutPdf(const QString& title, const std::vector<CardPair>& cards, const RunContext& context) {
    QBuffer buffer;
    buffer.open(QBuffer::WriteOnly);
    QPdfWriter writer(&buffer);
    setUpPdf(writer, QPageSize::A4, title);

    std::vector<const Card*> asked;
    std::vector<const Card*> answers;
    for (const CardPair& pair : cards) {
        asked.push_back(&pair.asked);
        if (pair.answer) answers.push_back(&*pair.answer);
    }
    {
        const RunContext quiet = context.quiet();
        Printer printer(writer, title, quiet);
        const double share = static_cast<double>(asked.size()) / (asked.size() + answers.size());
        printer.print(title, asked, context.phase(0, share));
        if (!answers.empty()) printer.print(QObject::tr("Answers"), answers, context.phase(share, 1));
    }
    return buffer.buffer();
}

}  // namespace fliphop
