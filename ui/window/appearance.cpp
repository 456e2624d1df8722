#include "ui/window/appearance.h"

#include "ui/widgets/qt_text.h"
#include "ui/widgets/theme.h"

#include <QActionGroup>
#include <QMenu>
#include <QSettings>

namespace adjutant::ui {
namespace {

Theme chosenTheme() {
    return enumNamed<Theme>(QSettings().value("theme").toString().toStdString())
        .value_or(Theme::System);
}

int chosenTextSize() {
    return std::clamp(QSettings().value("textSize", 100).toInt(), 100, 200);
}

void addChoice(QMenu& menu, QActionGroup& group, const QString& caption, bool chosen,
               const std::function<void()>& choose) {
    QAction* action = group.addAction(menu.addAction(caption, &group, choose));
    action->setCheckable(true);
    action->setChecked(chosen);
}

} // namespace

void restoreAppearance() {
    applyTheme(chosenTheme());
    applyTextSize(chosenTextSize());
}

void addAppearanceActions(QMenu& menu) {
    const Theme themeNow = chosenTheme();
    const int sizeNow = chosenTextSize();
    auto* themes = new QActionGroup(&menu);
    for (const Theme theme : valuesOf<Theme>()) {
        addChoice(menu, *themes, "&" + qs(capitalized(nameOf(theme))), theme == themeNow, [theme] {
            QSettings().setValue("theme", qs(nameOf(theme)));
            applyTheme(theme);
        });
    }
    menu.addSeparator();
    auto* sizes = new QActionGroup(&menu);
    for (const int percent : {100, 125, 150, 200}) {
        addChoice(menu, *sizes, QObject::tr("Text at %1%").arg(percent), percent == sizeNow,
                  [percent] {
                      QSettings().setValue("textSize", percent);
                      applyTextSize(percent);
                  });
    }
}

} // namespace adjutant::ui
