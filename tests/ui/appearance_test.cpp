#include "core/session/rule_sets.h"
#include "tests/ui/jobs.h"
#include "tests/ui/player.h"
#include "ui/game/panel.h"
#include "ui/widgets/big_button.h"
#include "ui/widgets/results/chart_grid.h"
#include "ui/widgets/results/result_view.h"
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

    static void forEachPanel(const std::function<void(const Player&, const QString&)>& check,
                             QSize size = {1366, 740}) {
        for (const Game& game : {sixtyUnits(0), emptyGame("republic"),
                                 sampleGame(*need(findRuleSet("eia"))), houseGame("own")}) {
            const Player player(game);
            player.resize(size);
            const QString prefix =
                game.size() > 0 ? "" : (game.rules().id() == "republic" ? "bare-" : "");
            for (QAction* page : player.window().findChild<QActionGroup*>("pages")->actions()) {
                page->trigger();
                player.resize(size);
                check(player, prefix + asText(asId(page->text().toStdString())));
            }
        }
    }

    /// The first text in the window that cannot be read whole.
    static QString cutOffIn(const Player& player) {
        for (const QWidget* widget : player.window().findChildren<QWidget*>()) {
            if (!widget->isVisible()) {
                continue;
            }
            const auto* label = qobject_cast<const QLabel*>(widget);
            const auto* button = qobject_cast<const ui::BigButton*>(widget);
            const auto* panel = qobject_cast<const ui::Panel*>(widget);
            const auto* card = qobject_cast<const ui::ResultView*>(widget);
            if (label != nullptr && !label->text().isEmpty() &&
                (!isWhollyInSight(label) ||
                 (label->wordWrap() ? label->heightForWidth(label->width()) > label->height()
                                    : label->sizeHint().width() > label->width()))) {
                return label->text();
            }
            if (button != nullptr && (button->isCutOff() || !isWhollyInSight(button))) {
                return button->caption() + " " + button->subCaption();
            }
            if ((panel != nullptr && panel->overflows()) ||
                (card != nullptr && card->overflows())) {
                return widget->metaObject()->className();
            }
        }
        return {};
    }

    /// What a player cannot do without on this panel.
    static QStringList partsOf(const QString& panel) {
        static const QMap<QString, QStringList> withoutDice{{"movement", {"Log", "Result"}},
                                                            {"unit-panic", {"Log", "Result"}},
                                                            {"field-battle", {"Result"}},
                                                            {"trivial-combat", {"Result"}},
                                                            {"siege-assault", {"Result"}},
                                                            {"player-grid", {"Die: 6"}},
                                                            {"turn-sequence", {}},
                                                            {"march", {"Log"}},
                                                            {"tables", {}}};
        return withoutDice.value(QString(panel).remove("bare-"), {"Die: 6", "Result"});
    }

    static bool isWhollyInSight(const QWidget* widget) {
        return widget->visibleRegion().boundingRect() == widget->rect();
    }

private Q_SLOTS:

    void cleanup() {
        ui::applyTextSize(100);
        ui::applyTheme(ui::Theme::System);
    }

    void noTextIsCutOff_data() {
        QTest::addColumn<ui::Theme>("theme");
        QTest::addColumn<QSize>("size");
        QTest::newRow("light") << ui::Theme::Light << QSize(1366, 740);
        QTest::newRow("dark") << ui::Theme::Dark << QSize(1366, 740);
        // 1920×1080 at 150%, less a title bar and a task bar.
        QTest::newRow("scaled") << ui::Theme::Light << QSize(1280, 656);
        QTest::newRow("scaled-dark") << ui::Theme::Dark << QSize(1280, 656);
        QTest::newRow("large") << ui::Theme::Light << QSize(1920, 1000);
    }

    void noTextIsCutOff() {
        QFETCH(const ui::Theme, theme);
        QFETCH(const QSize, size);
        ui::applyTheme(theme);
        QStringList faults;
        const auto look = [&](const Player& player, const QString& name) {
            player.shoot(QTest::currentDataTag() + ("-" + name));
            // The longest reference tables scroll.
            if (const QString cut =
                    player.window().size() == size ? cutOffIn(player) : "the window";
                !cut.isEmpty() && name != "tables") {
                faults << name + ": " + cut;
            }
        };
        forEachPanel(look, size);
        for (const Job& job : umpiresJobs()) {
            doJob(job, [&](const Player& player) {
                player.resize(size);
                job.byMouse(player);
                player.resize(size);
                look(player, asText(asId(job.name)).remove(QRegularExpression("[^a-z-]")));
            });
        }
        CHECK_TEXT(faults.join('\n'), "");
    }

    void theDiceAndTheResultKeepTheirPlace() {
        std::set<std::pair<int, int>> places;
        forEachPanel([&](const Player& player, const QString& /*name*/) {
            if (player.sees("Result") && player.sees("Die")) {
                places.emplace(player.find("Die")->mapTo(&player.window(), QPoint()).y(),
                               player.find("Result")->mapTo(&player.window(), QPoint()).y());
            }
        });
        QCOMPARE(places.size(), 1U);
    }

    void everyControlHasAName() {
        forEachPanel([](const Player& player, const QString& name) {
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
            }
        });
    }

    void atDoubleSizeTheDocksFoldAndDiceAndResultStayInSight() {
        ui::applyTextSize(200);
        forEachPanel([](const Player& player, const QString& name) {
            player.shoot("double-" + name);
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

    void theTypefaceIsBundledAndItsFiguresAreEven() {
        const QFontMetricsF metrics(QApplication::font());
        CHECK_TEXT(QFontInfo(QApplication::font()).family(), "Adjutant Sans");
        QCOMPARE(metrics.horizontalAdvance("111"), metrics.horizontalAdvance("804"));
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
            std::vector<ui::Tint> tints{ui::toDoTint(), ui::tintOfSide(std::nullopt)};
            for (const SideColour colour : valuesOf<SideColour>()) {
                tints.push_back(ui::tintOfSide(colour));
            }
            for (int step = 0; step <= worstHarm; ++step) {
                tints.insert(tints.end(),
                             {ui::tintFor(palette, Harm{step}), ui::tintFor(palette, Harm{-step}),

                              ui::tintFor(palette, static_cast<Marker>(step % worstHarm))});
            }
            for (const auto& [fill, ink] : tints) {
                QVERIFY2(contrast(ink, fill) >= 4.5, qPrintable(fill.name()));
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
