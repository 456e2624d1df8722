#pragma once

#include "ui/game/panel.h"

namespace adjutant::ui {

class ChoiceRow;

/// Any one table of the charts, to look at or correct.
class TablesPanel : public Panel {
    Q_OBJECT
public:
    using Panel::Panel;

protected:
    void build(QVBoxLayout& body) override;
    void refresh() override;

private:
    std::string table_ = "combat";
    ChoiceRow* choice_ = nullptr;
    ChartGrid* grid_ = nullptr;
};

} // namespace adjutant::ui
