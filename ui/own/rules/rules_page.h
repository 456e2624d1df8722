#pragma once

#include "core/tables/import/sheet_parts.h"
#include "ui/editor/pack_draft.h"
#include "ui/own/rules/sheet_list.h"

#include <QWidget>

class QComboBox;
class QHBoxLayout;
class QVBoxLayout;

namespace adjutant::ui {

/// One page of a game's rules. It shows the draft, and changes it.
class RulesPage : public QWidget {
    Q_OBJECT

public:
    explicit RulesPage(PackDraft& draft);

    /// `book` is the draft as far as it can be read.
    void present(std::shared_ptr<const own::Rulebook> book);

    void refresh();

Q_SIGNALS:
    void told(const QString& message);

protected:
    using Change = std::function<void(Pack&)>;
    /// Offered a paste as a sheet's list and as plain cells, it says whether it has dealt with it.
    using TakesList = std::function<bool(Pack&, const SheetPart&, const CsvRows&)>;

    const Pack& pack() const { return draft_.pack(); }

    const Faults& faults() const { return draft_.faults(); }

    const own::Rulebook& book() const { return *book_; }

    QVBoxLayout& body() const { return *body_; }

    void edit(const Change& change);

    void onRefresh(std::function<void()> refresher) { refreshers_.push_back(std::move(refresher)); }

    void addHeading(const QString& text, const QString& hint = {});
    /// A row of captions and controls.
    QHBoxLayout& addRow();
    /// These follow `get`, and call `set` with what the user gives.
    QLineEdit* addField(QHBoxLayout& row, const QString& caption, const QString& name,
                        std::function<std::string()> get,
                        const std::function<void(Pack&, const std::string&)>& set);
    QComboBox* addChoice(QHBoxLayout& row, const QString& caption, const QString& name,
                         std::function<Wordings()> choices, std::function<std::string()> get,
                         const std::function<void(Pack&, const std::string&)>& set);
    void addRemark(const QString& name, std::function<own::Remark()> remark);
    /// Sends each cell that is typed or pasted, and each removal, to the pack.
    void bind(SheetList* list,
              const std::function<void(Pack&, int row, int column, const std::string&)>& set,
              const std::function<void(Pack&, int row)>& remove, const TakesList& takesList = {});
    /// None, after telling why, for what cannot be read.
    CsvRows pastedCells(const std::string& bytes);
    /// The cells of that row under these headings; blank where the pack lacks any.
    Strings cellsOf(const std::string& table, std::size_t row, const Strings& headings) const;
    std::size_t rowsOf(const std::string& table) const;

private:
    PackDraft& draft_;
    std::shared_ptr<const own::Rulebook> book_;
    QVBoxLayout* body_;
    std::vector<std::function<void()>> refreshers_;
};

} // namespace adjutant::ui
