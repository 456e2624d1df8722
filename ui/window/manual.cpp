#include "ui/window/manual.h"

#include "ui/widgets/look/scale.h"
#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"
#include "ui/window/diagnostics.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QDialog>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>
#include <QRegularExpression>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>
#include <QTextTable>

namespace adjutant::ui {
namespace {

/// As the links between the pages spell a heading.
QString anchorOf(const QString& heading) {
    static const QRegularExpression unspelt(QStringLiteral("[^\\w -]"));
    return heading.toLower().remove(unspelt).replace(' ', '-');
}

class ManualBrowser : public QTextBrowser {
public:
    ManualBrowser() {
        setAccessibleName(tr("Manual"));
        setOpenExternalLinks(true);
        setFrameShape(NoFrame);
        scaleText(this, text_size::lead);
        document()->setDocumentMargin(em(this) * 2);
        connect(this, &QTextBrowser::sourceChanged, this, &ManualBrowser::dress);
    }

    QVariant loadResource(int type, const QUrl& name) override {
        QVariant resource = QTextBrowser::loadResource(type, name);
        if (type == QTextDocument::MarkdownResource) {
            // Qt would merge an empty cell of a table with its neighbour.
            static const QRegularExpression emptyCell(QStringLiteral("\\| +(?=\\|)"));
            return resource.toString().replace(emptyCell, "| &nbsp; ");
        }
        if (type != QTextDocument::ImageResource) {
            return resource;
        }
        const QImage picture = QImage::fromData(resource.toByteArray());
        return picture.scaledToWidth(std::min(picture.width(), viewport()->width() - em(this) * 6),
                                     Qt::SmoothTransformation);
    }

protected:
    void doSetSource(const QUrl& name, QTextDocument::ResourceType type) override {
        QTextBrowser::doSetSource(name, type);
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            if (block.blockFormat().headingLevel() > 0 &&
                anchorOf(block.text()) == name.fragment()) {
                setTextCursor(QTextCursor(block));
                verticalScrollBar()->setValue(
                    qRound(document()->documentLayout()->blockBoundingRect(block).top()) -
                    space::gap);
                return;
            }
        }
    }

private:
    /// Qt sets Markdown with no room between its parts.
    void dress() const {
        const Colours colours = coloursFor(palette());
        QTextCursor whole(document());
        whole.beginEditBlock();
        for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
            QTextCursor cursor(block);
            QTextBlockFormat format = block.blockFormat();
            if (format.hasProperty(QTextFormat::BlockCodeLanguage)) {
                format.setBackground(colours.heading);
            } else if (cursor.currentTable() == nullptr) {
                format.setTopMargin(format.headingLevel() > 1 ? em(this) * 1.5 : space::tight);
                format.setBottomMargin(block.textList() == nullptr ? space::gap : space::tight);
                format.setLineHeight(space::tight, QTextBlockFormat::LineDistanceHeight);
            }
            cursor.setBlockFormat(format);
        }
        for (QTextFrame* frame : document()->rootFrame()->childFrames()) {
            if (auto* table = qobject_cast<QTextTable*>(frame)) {
                QTextTableFormat format = table->format();
                format.setBorderCollapse(true);
                format.setBorder(1);
                format.setBorderBrush(colours.rule);
                format.setCellSpacing(0);
                format.setCellPadding(space::corner);
                format.setBottomMargin(space::gap);
                table->setFormat(format);
            }
        }
        whole.endEditBlock();
    }
};

QUrl manualPage(const QString& page) {
    return {"qrc:/adjutant/docs/" + page + ".md"};
}

} // namespace

bool isManual(const QWidget& window) {
    return window.objectName() == "manual";
}

void showManual(QWidget* parent, const QString& page, const QString& heading) {
    const QString name = QStringLiteral("manual");
    delete parent->findChild<QDialog*>(name, Qt::FindDirectChildrenOnly);
    auto* dialog = new QDialog(parent);
    dialog->setObjectName(name);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(QObject::tr("Adjutant manual"));
    dialog->resize(std::min(em(dialog) * 62, parent->width()), parent->height() * 9 / 10);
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
    QUrl address = manualPage(page);
    address.setFragment(heading.isEmpty() ? QString() : anchorOf(heading));
    browser->setSource(address);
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
