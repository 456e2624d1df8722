#include "ui/republic/roster_preview.h"

#include "core/republic/play/board.h"
#include "core/republic/play/unit_commands.h"
#include "core/republic/units/roster_file.h"
#include "ui/widgets/encoding_box.h"
#include "ui/widgets/form_dialog.h"
#include "ui/widgets/qt_text.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QTableWidget>

namespace adjutant::ui {

using namespace republic;

namespace {

class RosterPreview : public FormDialog {
public:
    RosterPreview(GameDocument& document, std::string bytes, QWidget* parent)
        : FormDialog(QObject::tr("Import units"), QObject::tr("Import"), parent),
          document_(document), bytes_(std::move(bytes)) {
        resize(em(this) * 56, em(this) * 32);
        form().addRow(summary_);
        form().addRow(notices_);
        add(QObject::tr("Encoding"), encoding_);
        form().addRow(units_);
        form().addRow(faults_);
        form().addRow(hidden_);
        notices_->setMaximumHeight(em(this) * 5);
        units_->setAccessibleName(QObject::tr("Units read"));
        units_->setEditTriggers(QAbstractItemView::NoEditTriggers);
        units_->setTabKeyNavigation(false);
        for (const RosterColumn column : valuesOf<RosterColumn>()) {
            units_->insertColumn(toInt(column));
            units_->setHorizontalHeaderItem(toInt(column),
                                            new QTableWidgetItem(qs(asWords(nameOf(column)))));
        }
        read();
        form().setRowVisible(encoding_, reading_.encodingInDoubt);
        connect(encoding_, &QComboBox::currentIndexChanged, this, [this] { read(); });
    }

    Result<> submit() {
        std::vector<RosterLine> lines;
        std::ranges::transform(reading_.units, std::back_inserter(lines), toLine);
        return document_.submit([lines, unseen = hidden_->isChecked()](const Game& game) {
            return joinEntry(game, lines, unseen);
        });
    }

private:
    static QListWidget* sentenceList(const QString& name) {
        auto* list = new QListWidget;
        list->setAccessibleName(name);
        list->setWordWrap(true);
        list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        return list;
    }

    void fill(QListWidget* list, const Strings& sentences) {
        list->clear();
        for (const std::string& sentence : sentences) {
            list->addItem(qs(capitalized(sentence)));
        }
        form().setRowVisible(list, !sentences.empty());
    }

    void read() {
        const Game& game = document_.game();
        reading_ =
            readRoster(chartsOf(game.charts()), bytes_, boardOf(game).units(), encoding_->chosen());
        const bool sound = reading_.faults.empty();
        summary_->setText(
            sound ? QObject::tr("%1 read. Nothing joins the game until you import.")
                        .arg(qs(counted(static_cast<int>(reading_.units.size()), "unit")))
                  : QObject::tr("Nothing was imported. Mend these and try again:"));
        fill(notices_, reading_.notices);
        fill(faults_, reading_.faults);
        form().setRowVisible(units_, sound);
        form().setRowVisible(hidden_, sound);
        buttons().button(QDialogButtonBox::Ok)->setEnabled(sound);

        constexpr std::size_t mostShown = 500;
        units_->setRowCount(static_cast<int>(std::min(reading_.units.size(), mostShown)));
        for (int row = 0; row < units_->rowCount(); ++row) {
            const RosterLine line = toLine(reading_.units[row]);
            for (const RosterColumn column : valuesOf<RosterColumn>()) {
                units_->setItem(row, toInt(column), new QTableWidgetItem(qs(line[column])));
            }
        }
        units_->resizeColumnsToContents();
    }

    GameDocument& document_;
    std::string bytes_;
    RosterReading reading_;
    QLabel* summary_ = plainLabel();
    QListWidget* notices_ = sentenceList(QObject::tr("Notices"));
    EncodingBox* encoding_ = new EncodingBox;
    QTableWidget* units_ = new QTableWidget;
    QListWidget* faults_ = sentenceList(QObject::tr("Faults"));
    QCheckBox* hidden_ = new QCheckBox(QObject::tr("Hidden from the enemy until revealed"));
};

} // namespace

void showRosterPreview(GameDocument& document, std::string bytes, QWidget* parent) {
    auto* preview = new RosterPreview(document, std::move(bytes), parent);
    preview->run([preview] { return preview->submit(); });
}

} // namespace adjutant::ui
