#include "ui/widgets/look/flat_style.h"

#include "ui/widgets/look/scale.h"
#include "ui/widgets/painting.h"
#include "ui/widgets/theme.h"

#include <QApplication>
#include <QDialogButtonBox>
#include <QPainter>
#include <QStyleOption>

namespace adjutant::ui {
namespace {

bool isOn(const QStyleOption& option, QStyle::StateFlag flag) {
    return option.state.testFlag(flag);
}

bool isPointedAt(const QStyleOption& option) {
    return isOn(option, QStyle::State_Enabled) && isOn(option, QStyle::State_MouseOver);
}

/// The button that Enter presses.
bool isMainButton(const QStyleOption* option) {
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button != nullptr && isOn(*option, QStyle::State_Enabled) &&
           button->features.testFlag(QStyleOptionButton::DefaultButton);
}

void drawField(QPainter& painter, const QStyleOption& option) {
    const Colours colours = coloursFor(option.palette);
    const bool focused = isOn(option, QStyle::State_HasFocus);
    drawBox(painter, option.rect,
            option.palette.color(isOn(option, QStyle::State_Enabled) ? QPalette::Base
                                                                     : QPalette::Window),
            QPen(focused ? colours.accent : colours.line, focused ? 2 : 1));
}

void drawButton(QPainter& painter, const QStyleOption& option) {
    const Colours colours = coloursFor(option.palette);
    const bool down = isOn(option, QStyle::State_Sunken) || isOn(option, QStyle::State_On);
    const bool lit = down || isPointedAt(option);
    if (isMainButton(&option)) {
        const QColor fill =
            mix(colours.accent, option.palette.color(QPalette::Text), lit ? 0.25 : 0);
        drawBox(painter, option.rect, fill, fill);
        return;
    }
    drawBox(painter, option.rect,
            lit ? colours.tint
                : option.palette.color(isOn(option, QStyle::State_Enabled) ? QPalette::Base
                                                                           : QPalette::Window),
            down ? colours.accent : colours.line);
}

void drawTickBox(QPainter& painter, const QStyleOption& option, bool round) {
    const Colours colours = coloursFor(option.palette);
    const bool ticked = !isOn(option, QStyle::State_Off);
    const bool enabled = isOn(option, QStyle::State_Enabled);
    const QColor edge =
        !enabled ? colours.line : (ticked || isPointedAt(option) ? colours.accent : colours.quiet);
    QRect box(QPoint(), QSize(1, 1) * std::min(option.rect.width(), option.rect.height()));
    box.moveCenter(option.rect.center());
    drawBox(painter, box, ticked ? edge : option.palette.color(QPalette::Base), edge,
            round ? box.width() / 2.0 : 3);
    const int inset = box.width() / 4;
    if (ticked && round) {
        drawBox(painter, box.adjusted(inset, inset, -inset, -inset), colours.onAccent, edge, inset);
    } else if (ticked) {
        drawTick(painter, box.adjusted(inset, inset, -inset, -inset), colours.onAccent);
    }
}

void drawEdge(QPainter& painter, const QStyleOption& option, Qt::Edge edge) {
    const QRect& area = option.rect;
    painter.fillRect(edge == Qt::BottomEdge ? area.adjusted(0, area.height() - 1, 0, 0)
                                            : area.adjusted(area.width() - 1, 0, 0, 0),
                     coloursFor(option.palette).rule);
}

} // namespace

void FlatStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option,
                              QPainter* painter, const QWidget* widget) const {
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    switch (element) {
    case PE_PanelButtonCommand:
        drawButton(*painter, *option);
        return;
    case PE_PanelButtonTool:
        if (!isOn(*option, State_AutoRaise) || isPointedAt(*option) || isOn(*option, State_On)) {
            drawButton(*painter, *option);
        }
        return;
    case PE_PanelLineEdit:
        if (frame != nullptr && frame->lineWidth > 0) {
            drawField(*painter, *option);
            return;
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        drawTickBox(*painter, *option, element == PE_IndicatorRadioButton);
        return;
    case PE_FrameFocusRect:
        if (isOn(*option, State_KeyboardFocusChange)) {
            const bool onAccent = widget != nullptr && widget->property("default").toBool();
            drawBox(
                *painter, option->rect, Qt::transparent,
                QPen(option->palette.color(onAccent ? QPalette::HighlightedText : QPalette::Text),
                     1, Qt::DashLine),
                3);
        }
        return;
    case PE_Frame:
    case PE_FrameMenu:
    case PE_FrameTabWidget:
        drawBox(*painter, option->rect, Qt::transparent, coloursFor(option->palette).rule, 0);
        return;
    case PE_PanelMenu:
        drawBox(*painter, option->rect, option->palette.color(QPalette::Base),
                coloursFor(option->palette).line, 0);
        return;
    case PE_IndicatorDockWidgetResizeHandle:
        painter->fillRect(option->rect, coloursFor(option->palette).rule);
        return;
    case PE_FrameStatusBarItem:
    case PE_FrameTabBarBase:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void FlatStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    switch (element) {
    case CE_PushButtonLabel:
        if (isMainButton(option)) {
            QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
            label.palette.setColor(QPalette::ButtonText, coloursFor(option->palette).onAccent);
            QProxyStyle::drawControl(element, &label, painter, widget);
            return;
        }
        break;
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, coloursFor(option->palette).heading);
        drawEdge(*painter, *option, Qt::BottomEdge);
        drawEdge(*painter, *option, Qt::RightEdge);
        return;
    case CE_TabBarTabShape:
        drawEdge(*painter, *option, Qt::BottomEdge);
        if (isOn(*option, State_Selected)) {
            painter->fillRect(option->rect.adjusted(0, option->rect.height() - 3, 0, 0),
                              coloursFor(option->palette).accent);
        }
        return;
    case CE_MenuBarItem:
        if (const auto* item = qstyleoption_cast<const QStyleOptionMenuItem*>(option)) {
            painter->fillRect(option->rect, isOn(*option, State_Selected)
                                                ? coloursFor(option->palette).tint
                                                : option->palette.color(QPalette::Window));
            // The letter for Alt is underlined only while the keys are in the menus.
            const bool byKeys = widget != nullptr && widget->hasFocus();
            drawItemText(painter, option->rect,
                         Qt::AlignCenter | (byKeys ? Qt::TextShowMnemonic : Qt::TextHideMnemonic),
                         option->palette, isOn(*option, State_Enabled), item->text,
                         QPalette::WindowText);
        }
        return;
    case CE_ProgressBarGroove:
        drawBox(*painter, option->rect, coloursFor(option->palette).heading,
                coloursFor(option->palette).rule);
        return;
    case CE_MenuBarEmptyArea:
    case CE_ToolBar:
    case CE_Splitter:
        painter->fillRect(option->rect, option->palette.window());
        return;
    default:
        break;
    }
    QProxyStyle::drawControl(element, option, painter, widget);
}

void FlatStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                                   QPainter* painter, const QWidget* widget) const {
    const Colours colours = coloursFor(option->palette);
    const QColor ink = isOn(*option, State_Enabled) ? colours.quiet : colours.line;
    const auto areaOf = [&](SubControl part) {
        return subControlRect(control, option, part, widget);
    };
    switch (control) {
    case CC_ComboBox:
        drawField(*painter, *option);
        drawArrow(*painter, areaOf(SC_ComboBoxArrow), Qt::DownArrow, ink);
        return;
    case CC_SpinBox:
        drawField(*painter, *option);
        drawArrow(*painter, areaOf(SC_SpinBoxUp), Qt::UpArrow, ink);
        drawArrow(*painter, areaOf(SC_SpinBoxDown), Qt::DownArrow, ink);
        return;
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        if (const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
            bar != nullptr && bar->minimum < bar->maximum) {
            const QColor fill = isPointedAt(*option) ? colours.quiet : colours.line;
            drawBox(*painter, areaOf(SC_ScrollBarSlider).adjusted(2, 2, -2, -2), fill, fill, 3);
        }
        return;
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect FlatStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option,
                                SubControl part, const QWidget* widget) const {
    const QRect usual = QProxyStyle::subControlRect(control, option, part, widget);
    return control == CC_ComboBox && part == SC_ComboBoxEditField ? usual.adjusted(3, 0, 0, 0)
                                                                  : usual;
}

QRect FlatStyle::subElementRect(SubElement element, const QStyleOption* option,
                                const QWidget* widget) const {
    const QRect usual = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    return element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0
               ? usual.adjusted(3, 0, -3, 0)
               : usual;
}

QSize FlatStyle::sizeFromContents(ContentsType type, const QStyleOption* option,
                                  const QSize& contents, const QWidget* widget) const {
    const QSize usual = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int line = option == nullptr ? 0 : option->fontMetrics.height();
    switch (type) {
    case CT_PushButton:
        return {contents.width() + line * 3 / 2, contents.height() + line * 4 / 5};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {usual.width() + 6, std::max(usual.height(), line * 8 / 5)};
    case CT_MenuItem:
        return usual.height() < line ? usual : QSize(usual.width(), line * 5 / 3);
    case CT_ItemViewItem:
        return usual.expandedTo({0, line * 4 / 3});
    default:
        return usual;
    }
}

int FlatStyle::pixelMetric(PixelMetric metric, const QStyleOption* option,
                           const QWidget* widget) const {
    switch (metric) {
    case PM_ScrollBarExtent:
        return 11;
    case PM_DockWidgetSeparatorExtent:
        return 1;
    case PM_LayoutLeftMargin:
    case PM_LayoutTopMargin:
    case PM_LayoutRightMargin:
    case PM_LayoutBottomMargin:
        return widget != nullptr && widget->isWindow() ? space::margin : space::gap;
    case PM_MenuVMargin:
        return space::tight;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

int FlatStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* data) const {
    switch (hint) {
    case SH_DialogButtonBox_ButtonsHaveIcons:
    case SH_EtchDisabledText:
    case SH_ComboBox_Popup:
        return 0;
    case SH_UnderlineShortcut:
        return widget != nullptr && widget->inherits("QMenu") ? 1 : 0;
    case SH_DialogButtonLayout:
        return QDialogButtonBox::WinLayout;
    case SH_Table_GridLineColor:
        return static_cast<int>(
            coloursFor(option == nullptr ? QApplication::palette() : option->palette).rule.rgba());
    default:
        return QProxyStyle::styleHint(hint, option, widget, data);
    }
}

QIcon FlatStyle::standardIcon(StandardPixmap icon, const QStyleOption* option,
                              const QWidget* widget) const {
    if (icon != SP_LineEditClearButton) {
        return QProxyStyle::standardIcon(icon, option, widget);
    }
    QPixmap cross(32, 32);
    cross.fill(Qt::transparent);
    QPainter painter(&cross);
    painter.setRenderHint(QPainter::Antialiasing);
    // A grey that shows on both palettes.
    painter.setPen(QPen(QColor(0x80, 0x80, 0x80), 3, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(QList<QLine>{QLine(9, 9, 23, 23), QLine(9, 23, 23, 9)});
    painter.end();
    return cross;
}

} // namespace adjutant::ui
