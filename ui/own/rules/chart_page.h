#pragma once

#include "ui/own/rules/rules_page.h"

namespace adjutant::ui {

/// All of one chart: its dice, its table, its modifiers and the key to its results.
class ChartPage : public RulesPage {
    Q_OBJECT

public:
    ChartPage(PackDraft& draft, ChartId chart);

Q_SIGNALS:
    void removalAsked();

private:
    /// Of the chart's row of the index.
    std::function<std::string()> getter(const std::string& column) const;
    std::function<void(Pack&, const std::string&)> setter(const std::string& column) const;
    QLineEdit* addIndexField(QHBoxLayout& row, const QString& caption, const QString& name,
                             const std::string& column);
    void addDice();
    void addAxis(own::Direction direction);
    void addTable();
    void addModifiers();
    void addKey();

    ChartId chart_;
    std::vector<own::KeyRow> keyRows_;
};

} // namespace adjutant::ui
