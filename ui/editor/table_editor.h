#pragma once

#include "ui/editor/pack_draft.h"

#include <QTableWidget>

namespace adjutant::ui {

/// One table of the draft. Enter confirms a value and moves on; typing replaces it.
class TableEditor : public QTableWidget {
    Q_OBJECT
public:
    explicit TableEditor(PackDraft& draft);

    void goTo(const Place& place);

    Place place() const {
        return {table_, std::max(0, currentRow()), std::max(0, currentColumn())};
    }

    /// Takes the pack, or else tells its error.
    bool apply(const QString& what, const Result<Pack>& pack);

Q_SIGNALS:
    /// About the cell being typed or chosen.
    void told(const QString& message, bool isError);
    /// Enter went past the last cell.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;

private:
    class Typist;
    void refresh();
    void describeCell();
    void moveOn();

    PackDraft& draft_;
    std::string table_;
    /// Whether the cell just confirmed or typed over was a stand-in.
    bool wasStandIn_ = false;
};

} // namespace adjutant::ui
