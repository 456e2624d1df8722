#include "ui/window/manual.h"

#include "ui/widgets/qt_text.h"
#include "ui/window/diagnostics.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace adjutant::ui {
namespace {

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setAccessibleName(tr("Manual"));
        setOpenExternalLinks(true);
        document()->setDocumentMargin(em(this));
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), viewport()->width() - em(this) * 4),
                                     Qt::SmoothTransformation);
    }

    void scrollToHeading(const QString& heading) {
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() == 0 || block.text() != heading) {
                continue;
            }
            setTextCursor(QTextCursor(block));
            verticalScrollBar()->setValue(verticalScrollBar()->value() + cursorRect().top());
        }
    }
};

QUrl manualPage(const QString& page) {
    return {"qrc:/adjutant/docs/" + page + ".md"};
}

} // namespace

void showManual(QWidget* parent, const QString& page, const QString& heading) {
    const QString name = QStringLiteral("manual");
    delete parent->findChild<QDialog*>(name, Qt::FindDirectChildrenOnly);
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Adjutant manual"));
    dialog->resize(std::min(em(dialog) * 54, parent->width()), parent->height() * 9 / 10);
    auto* browser = new ManualBrowser;
    auto* back = new QPushButton(QObject::tr("&Back"));
    auto* contents = new QPushButton(QObject::tr("&Contents"));
    auto* grid = new QGridLayout(dialog);
    grid->addWidget(browser, 1, 0, 1, 3);
    grid->addWidget(back, 0, 0);
    grid->addWidget(contents, 0, 1);
    grid->setColumnStretch(2, 1);
    QObject::connect(back, &QPushButton::clicked, browser, &QTextBrowser::backward);
    QObject::connect(contents, &QPushButton::clicked, browser,
                     [browser] { browser->setSource(manualPage("README")); });
    dialog->show();
    browser->setSource(manualPage(page));
    browser->scrollToHeading(heading);
}

void showAbout(QWidget* parent) {
    auto* box = new QMessageBox(
        QMessageBox::NoIcon, QObject::tr("About Adjutant"),
        QObject::tr("Adjutant %1, a companion for tabletop wargames. MIT licence.\n\nRepublic is a "
                    "game by the War Times Journal (wtj.com). Empires in Arms is a game by "
                    "Australian Design Group and Avalon Hill. Adjutant is not theirs, and does not "
                    "replace their rules.\n\nThe diagnostic log is at\n%2")
            .arg(ADJUTANT_VERSION, QDir::toNativeSeparators(diagnosticsPath())),
        QMessageBox::Close, parent);
    box->setTextFormat(Qt::PlainText);
    box->setTextInteractionFlags(Qt::TextSelectableByMouse);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace adjutant::ui
