#include "core/session/rule_sets.h"
#include "tests/ui/player.h"
#include "ui/widgets/chart_grid.h"
#include "ui/widgets/theme.h"

#include <QtWidgets>

namespace adjutant::test {

class AppearanceTest : public QObject {
    Q_OBJECT

    static double contrast(const QColor& a, const QColor& b) {
        const auto luminance = [](const QColor& colour) {
            const auto linear = [](double part) {
                return part <= 0.04045 ? part / 12.92 : std::pow((part + 0.055) / 1.055, 2.4);
            };
            return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
                   0.0722 * linear(colour.blueF()) + 0.05;
        };
        return std::max(luminance(a) / luminance(b), luminance(b) / luminance(a));
    }

    static void forEachPanel(const std::function<void(const Player&, const QString&)>& check) {
        for (const RuleSet* rules : ruleSets()) {
            const Player player(sampleGame(*rules));
            player.click("Dismiss");
            const auto* list =
                player.window().findChild<QDockWidget*>("Charts")->findChild<QTreeWidget*>();
            for (int row = 0; row < list->topLevelItemCount(); ++row) {
                player.press(list->topLevelItem(row)->text(1));
                check(player, asText(asId(list->topLevelItem(row)->text(0).toStdString())));
            }
        }
    }

    /// What a player cannot do without on this panel.
    static QStringList partsOf(const QString& panel) {
        static const QMap<QString, QStringList> withoutDice{
            {"movement", {"Log", "Result"}}, {"unit-panic", {"Log", "Result"}},
            {"battle", {"Result"}},          {"player-grid", {"Die: 6"}},
            {"turn-sequence", {}},           {"tables", {}}};
        return withoutDice.value(panel, {"Die: 6", "Result"});
    }

    static bool isWhollyInSight(const QWidget* widget) {
        return widget->visibleRegion().boundingRect() == widget->rect();
    }

private Q_SLOTS:

    void cleanup() {
        ui::applyTextSize(100);
        ui::applyTheme(ui::Theme::System);
    }

    void everyPanelFitsALaptopAndNamesItsControls() {
        ui::applyTheme(ui::Theme::Dark);
        forEachPanel([](const Player& player, const QString& name) {
            player.shoot("dark-" + name);
            QCOMPARE(player.window().size(), QSize(1366, 740));
            for (const QWidget* widget : player.window().findChildren<QWidget*>()) {
                const bool isControl = qobject_cast<const QAbstractButton*>(widget) != nullptr ||
                                       (widget->focusPolicy() & Qt::TabFocus) != 0;
                if (!widget->isVisible() || !isControl || widget->focusProxy() != nullptr ||
                    widget->inherits("QDockWidgetTitleButton")) {
                    continue;
                }
                const QString called =
                    widget->accessibleName() + widget->property("text").toString();
                QVERIFY2(!called.isEmpty(),
                         qPrintable(name + ": " + widget->metaObject()->className()));
                // The longest reference tables scroll.
                QVERIFY2(name == "tables" || isWhollyInSight(widget),
                         qPrintable(name + ": " + called));
            }
        });
    }

    void atDoubleSizeTheDocksFoldAndDiceAndResultStayInSight() {
        ui::applyTextSize(200);
        forEachPanel([](const Player& player, const QString& name) {
            player.shoot("large-" + name);
            QCOMPARE(player.window().size(), QSize(1366, 740));
            QVERIFY(!player.sees("Turn history"));
            for (const QString& part : partsOf(name)) {
                QVERIFY2(player.sees(part) && isWhollyInSight(player.find(part)),
                         qPrintable(name + ": " + part));
            }

            for (const QLabel* label : player.window().findChildren<QLabel*>()) {
                const int needed = label->wordWrap() ? label->heightForWidth(label->width())
                                                     : label->fontMetrics().height();
                QVERIFY2(!label->isVisible() || label->text().isEmpty() ||
                             label->height() >= needed,
                         qPrintable(name + ": " + label->text()));
            }
            for (const QWidget* parent : player.window().findChildren<QWidget*>()) {
                QRegion taken;
                for (const auto* button :
                     parent->findChildren<QAbstractButton*>(Qt::FindDirectChildrenOnly)) {
                    if (!button->isVisible()) {
                        continue;
                    }
                    QVERIFY2(!taken.intersects(button->geometry()) &&
                                 button->height() >= button->fontMetrics().height(),
                             qPrintable(name + ": " + button->accessibleName()));
                    taken += button->geometry();
                }
            }
        });
    }

    void theDocksFollowTheTextSizeAtOnce() {
        const Player player(rosterGame());
        const auto height = [&] {
            return player.find("Gun")->mapTo(&player.window(), QPoint()).y();
        };
        const int before = height();
        player.menu("Text at 200%");
        QVERIFY(!player.sees("Turn history"));
        player.menu("Text at 100%");
        QVERIFY(player.sees("Turn history"));
        QCOMPARE(height(), before);
    }

    void unitsKeepTheirNamesInLargeText() {
        const Player player(rosterGame());
        const auto* units = player.find<QTreeView>("Units");
        const int before = units->columnWidth(0);
        player.menu("Text at 150%");
        player.shoot("units-150");
        QVERIFY(units->columnWidth(0) >
                units->fontMetrics().horizontalAdvance("1st Division") + 3 * units->indentation());
        player.menu("Text at 100%");
        QCOMPARE(units->columnWidth(0), before);
    }

    void leavingTheDarkThemeRestoresTheStyle() {
        ui::applyTheme(ui::Theme::Dark);
        ui::applyTheme(ui::Theme::Light);
        CHECK_TEXT(QString(QApplication::style()->metaObject()->className()), "QFusionStyle");
    }

    void textHasEnoughContrastInBothThemes() {
        for (const ui::Theme theme : {ui::Theme::Light, ui::Theme::Dark}) {
            ui::applyTheme(theme);
            const QPalette palette = QApplication::palette();
            const ui::Colours colours = ui::coloursFor(palette);
            const QColor text = palette.color(QPalette::Text);
            const QColor base = palette.color(QPalette::Base);
            for (const QColor& paper : {base, palette.color(QPalette::Window), colours.tint,
                                        colours.heading, colours.warningTint}) {
                for (const QColor& ink : {text, colours.quiet, colours.accent, colours.warning}) {
                    QVERIFY2(contrast(ink, paper) >= 4.5,
                             qPrintable(ink.name() + " on " + paper.name()));
                }
            }
            for (const QColor& hot : {colours.accent, colours.warning}) {
                QVERIFY(contrast(text, ui::mix(base, hot, ui::hottest)) >= 4.5);
            }
            QVERIFY(contrast(colours.onAccent, colours.accent) >= 4.5 &&
                    contrast(colours.onAccent, colours.quiet) >= 4.5);
        }
    }

    void tabGoesRoundEveryPanelWithoutATrap() {
        forEachPanel([](const Player& player, const QString& name) {
            QSet<const QWidget*> visited;
            for (int tab = 0; tab < 80; ++tab) {
                visited << QApplication::focusWidget();
                player.press("Tab");
            }
            for (const auto* table : player.window().findChildren<ui::ChartGrid*>()) {
                QVERIFY2(!table->isVisible() || visited.contains(table), qPrintable(name));
            }
        });
    }
};

ADJUTANT_SUITE(AppearanceTest);

} // namespace adjutant::test

#include "appearance_test.moc"
