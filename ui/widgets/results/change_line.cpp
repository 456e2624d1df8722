#include "ui/widgets/results/change_line.h"

#include "ui/widgets/painting.h"
#include "ui/widgets/qt_text.h"

namespace adjutant::ui {

namespace {

struct Word {
    QString text;
    bool bold = false;
    std::optional<Marker> chip;
};

std::vector<Word> wordsOf(const UnitChange& change) {
    std::vector<Word> words{{qs(change.name), true}, {qs(change.hits)}};
    if (change.before != change.after) {
        words.insert(words.end(),
                     {{qs(change.before.text), true, change.before.marker}, {QStringLiteral("→")}});
    }
    words.push_back({qs(change.after.text), true, change.after.marker});
    // A long note may break after a comma.
    for (const QString& part : qs(change.note).replace(", ", ",\n").split(u'\n')) {
        words.push_back({part});
    }
    std::erase_if(words, [](const Word& word) { return word.text.isEmpty(); });
    return words;
}

} // namespace

ChangeLine::ChangeLine() {
    QSizePolicy wraps(QSizePolicy::Ignored, QSizePolicy::Preferred);
    wraps.setHeightForWidth(true);
    setSizePolicy(wraps);
}

void ChangeLine::present(const std::vector<UnitChange>& changes) {
    setVisible(!changes.empty());
    if (std::exchange(changes_, changes) != changes) {
        updateGeometry();
        update();
    }
}

int ChangeLine::layOut(QPainter* painter, int width) const {
    QFont bold = font();
    bold.setBold(true);
    const int gap = em(this) / 3;
    const int line = em(this) * 5 / 4;
    const auto widthOf = [&](const Word& word) {
        return QFontMetrics(word.bold ? bold : font()).horizontalAdvance(word.text) +
               (word.chip ? 2 * gap : 0);
    };
    QPoint at;
    for (const UnitChange& change : changes_) {
        const auto words = wordsOf(change);
        int needed = 0;
        std::ranges::for_each(words, [&](const Word& word) { needed += widthOf(word) + gap; });
        for (const Word& word : words) {
            // A unit starts a new line rather than break in two.
            if (at.x() > 0 && at.x() + std::max(std::exchange(needed, 0), widthOf(word)) > width) {
                at = {0, at.y() + line + 2};
            }
            needed = 0;
            const QRect area(at, QSize(widthOf(word), line));
            at.rx() += area.width() + gap;
            if (painter == nullptr) {
                continue;
            }
            painter->setFont(word.bold ? bold : font());
            if (word.chip) {
                drawChip(*painter, area, word.text, tintFor(palette(), *word.chip),
                         coloursFor(palette()).quiet);
            } else {
                painter->drawText(area, Qt::AlignCenter | Qt::TextDontClip, word.text);
            }
        }
        at.rx() += 2 * gap;
    }
    return at.y() + line;
}

void ChangeLine::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setPen(palette().color(QPalette::Active, QPalette::Text));
    layOut(&painter, width());
}

} // namespace adjutant::ui
