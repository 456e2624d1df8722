#include "ui/widgets/qt_text.h"

#include <QApplication>
#include <QLineEdit>

namespace adjutant::ui {
namespace {

class TextScaler : public QObject {
public:
    TextScaler(QWidget* widget, double factor, bool bold)
        : QObject(widget), factor_(factor), bold_(bold) {
        widget->installEventFilter(this);
        apply(widget);
    }

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::ApplicationFontChange) {
            apply(static_cast<QWidget*>(watched));
        }
        return false;
    }

private:
    void apply(QWidget* widget) const {
        widget->setFont(scaled(QApplication::font(), factor_, bold_));
    }

    double factor_;
    bool bold_;
};

} // namespace

QString messageOf(const Error& error) {
    return qs(capitalized(error.message));
}

QLabel* plainLabel(const QString& text, bool wraps) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(wraps);
    return label;
}

void addClearButton(QLineEdit* field) {
    // Not before there is text: finding its icon is a twentieth of the program's start.
    QObject::connect(
        field, &QLineEdit::textChanged, field, [field] { field->setClearButtonEnabled(true); },
        Qt::QueuedConnection);
}

QString plainTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString wrapped(const QString& text, int width) {
    QStringList lines;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (lines.isEmpty() || lines.back().size() + word.size() >= width) {
            lines << word;
        } else {
            lines.back() += ' ' + word;
        }
    }
    return lines.join('\n');
}

QString withoutMnemonic(QString text) {
    return text.replace('&', "&&");
}

QFont scaled(QFont font, double factor, bool bold) {
    font.setPointSizeF(font.pointSizeF() * factor);
    font.setBold(bold);
    return font;
}

void scaleText(QWidget* widget, double factor, bool bold) {
    const QString name = QStringLiteral("textScaler");
    delete widget->findChild<QObject*>(name, Qt::FindDirectChildrenOnly);
    (new TextScaler(widget, factor, bold))->setObjectName(name);
}

} // namespace adjutant::ui
