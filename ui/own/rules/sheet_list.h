#pragma once

#include "core/charts/own/sheet/review.h"

#include <QTableWidget>

namespace adjutant::ui {

/// Plain words for a choice, each with what the file says for it.
using Wordings = std::vector<std::pair<QString, std::string>>;

/// Completes the last word of a field with one of these names.
void completeNames(QLineEdit* field, const Strings& names);

/// Lines of a rules sheet to type over, each with what Adjutant will do with it, and a blank one to
/// add another. It only tells of what the user does.
class SheetList : public QTableWidget {
    Q_OBJECT

public:
    struct Column {
        QString heading;
        /// Empty for free text.
        Wordings choices;
        /// Its share of the width.
        int width = 1;
        bool completes = false;
    };

    struct Line {
        Strings cells;
        std::optional<own::Remark> remark;
    };

    /// `invitation` stands in the blank line; with none there is no such line.
    SheetList(const QString& name, QString invitation);

    void present(std::vector<Column> columns, std::vector<Line> lines, Strings names = {});
    /// As a chart's table: the first line and the first column are its headings.
    void showAsGrid();
    QSize sizeHint() const override;

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

    const Column& columnOf(int column) const { return columns_.at(column); }

    const Strings& names() const { return names_; }

Q_SIGNALS:
    void typed(int row, int column, const std::string& text);
    /// What the clipboard holds, from this cell on.
    void pasted(int row, int column, const std::string& bytes);
    void removalAsked(int row, int column);
    void suggestionTaken(int row, const std::string& mended);

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void fill(int row, int column);
    void fit();

    QString invitation_;
    bool isGrid_ = false;
    std::vector<Column> columns_;
    std::vector<Line> lines_;
    Strings names_;
};

} // namespace adjutant::ui
